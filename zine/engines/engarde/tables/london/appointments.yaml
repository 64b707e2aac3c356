# Military and government posts
# Our own names, with the figures of the Paris ministries.
Brigade Commander: {by: Secretary at War}
Lord Treasurer:
  {rank: General, title: Viscount, sl: 12, sp: 20, pay: 150, favour: 9, roll: 7, by: King, influence: 9,
   government: yes, ministry: yes}
Secretary at War:
  {rank: Lt-General, title: Baron, sl: 12, sp: 18, pay: 100, favour: 8, roll: 6,
   by: Lord Treasurer, influence: 7, government: yes, ministry: yes}
Lord Chief Justice:
  {rank: Brigadier-General, title: Baronet, sl: 8, sp: 12, pay: 50, favour: 7, roll: 6,
   by: Lord Treasurer, influence: 7, government: yes, ministry: yes, judges: yes}
Provost Marshal:
  {rank: Colonel, title: Knight, sl: 6, sp: 6, pay: 50, favour: 7, roll: 5,
   by: Lord Treasurer, influence: 7, government: yes, arrests: yes}
