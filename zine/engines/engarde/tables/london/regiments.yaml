# The regiments, from the smartest down
# Our own, with the figures of the Paris regiments in the same rows.
#   row     in the commissions table
#   entry   the lowest level taken
#   battle  added to the numbers for death, mention, promotion and plunder
KLG:
  {name: King’s Life Guard, brigade: Horse Guards, row: 1,
   entry: 7, battle: 3/0/1/-2, cavalry: yes, weapon: sabre, friend: RD, enemy: QOG}
RSG:
  {name: Royal Scots Greys, brigade: Horse Guards, row: 3,
   entry: 5, battle: 2/-1/0/-1, cavalry: yes, weapon: sabre, friend: HAC, enemy: RD}
QOG:
  {name: Queen’s Own Guards, brigade: Horse, row: 4,
   entry: 4, battle: 2/0/0/0, cavalry: yes, weapon: sabre, friend: Buffs, enemy: KLG}
RD:
  {name: Royal Dragoons, brigade: Horse, row: 5,
   entry: 3, battle: 1/-1/-1/0, cavalry: yes, weapon: sabre, friend: KLG, enemy: RSG}
HAC:
  {name: Honourable Artillery Company, brigade: Artillery, row: 6,
   entry: 2, battle: 1/0/0/0, friend: RSG, enemy: RMLI}
RMLI:
  {name: Royal Marine Light Infantry, brigade: 2nd, row: 6,
   entry: 2, battle: 1/0/0/0, weapon: cutlass, friend: WF, enemy: HAC}
Buffs:
  {name: Buffs, brigade: 3rd, row: 7,
   entry: 1, battle: 0/0/1/0, friend: QOG, enemy: RMF}
WF:
  {name: Welsh Fusiliers, brigade: 2nd, row: 8,
   entry: 0, battle: 0/0/0/0, friend: RMLI, enemy: LTB}
LTB:
  {name: London Trained Bands, brigade: 3rd, row: 9,
   entry: -1, battle: 0/0/0/0, friend: RMF, enemy: WF}
RMF:
  {name: Royal Munster Fusiliers, brigade: Irish, row: 10,
   entry: -2, battle: -1/0/1/-2, friend: LTB, enemy: Buffs}
BR:
  {name: Border Regiment, row: 10,
   entry: -10, battle: -1/0/1/-1}
