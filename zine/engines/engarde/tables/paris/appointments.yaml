# Military and government posts
Minister of State:
  {rank: General, title: Earl, sl: 12, sp: 20, pay: 150, favour: 9, roll: 7, by: King, influence: 9,
   government: yes, ministry: yes}
Minister of War:
  {rank: Lt-General, title: Marquis, sl: 12, sp: 18, pay: 100, favour: 8, roll: 6,
   by: Minister of State, influence: 7, government: yes, ministry: yes}
Minister of Justice:
  {rank: Brigadier-General, title: Baron, sl: 8, sp: 12, pay: 50, favour: 7, roll: 6,
   by: Minister of State, influence: 7, government: yes, ministry: yes, judges: yes}
Commissioner of Public Safety:
  {rank: Colonel, title: Knight, sl: 6, sp: 6, pay: 50, favour: 7, roll: 5,
   by: Minister of State, influence: 7, government: yes, arrests: yes}
