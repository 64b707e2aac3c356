# The regiments, from the smartest down
# From fans' programs; the weapons are from memory.
#   row     in the commissions table
#   entry   the lowest level taken
#   battle  added to the numbers for death, mention, promotion and plunder
RFG:
  {name: Royal Foot Guards, brigade: Guards, row: 1,
   entry: 7, battle: 3/0/1/-2, friend: KM}
CG:
  {name: Cardinal’s Guard, brigade: Guards, row: 2,
   entry: 6, battle: 2/0/0/-1, enemy: KM}
KM:
  {name: King’s Musketeers, brigade: Guards, row: 2,
   entry: 6, battle: 2/-1/0/-1, friend: RFG, enemy: CG}
DG:
  {name: Dragoon Guards, brigade: Horse Guards, row: 3,
   entry: 5, battle: 2/-1/0/-1, cavalry: yes, weapon: sabre, friend: GDMD, enemy: QOC}
QOC:
  {name: Queen’s Own Carabiniers, brigade: Horse Guards, row: 4,
   entry: 4, battle: 2/0/0/0, cavalry: yes, weapon: sabre, friend: CPC, enemy: DG}
ALC:
  {name: Archduke Leopold Cuirassiers, brigade: Heavy, row: 4,
   entry: 4, battle: 2/0/0/0, cavalry: yes, weapon: sabre, friend: RM, enemy: GDMD}
CPC:
  {name: Crown Prince Cuirassiers, brigade: Heavy, row: 5,
   entry: 3, battle: 1/-1/-1/0, cavalry: yes, weapon: sabre, friend: QOC, enemy: 53F}
RM:
  {name: Royal Marines, brigade: 1st Foot, row: 6,
   entry: 2, battle: 1/0/0/0, weapon: cutlass, friend: ALC, enemy: 69A}
GDMD:
  {name: Grand Duke Max’s Dragoons, brigade: Dragoon, row: 6,
   entry: 2, battle: 1/0/0/0, cavalry: yes, weapon: sabre, friend: DG, enemy: ALC}
PM:
  {name: Picardy Musketeers, brigade: 1st Foot, row: 7,
   entry: 1, battle: 0/0/1/0, friend: 27M, enemy: 4A}
13F:
  {name: 13th Fusiliers, brigade: 2nd Foot, row: 8,
   entry: 0, battle: 0/0/0/0, friend: 53F, enemy: 27M}
PLLD:
  {name: Princess Louisa Light Dragoons, brigade: Dragoon, row: 8,
   entry: 0, battle: 0/0/0/0, cavalry: yes, weapon: sabre, friend: 69A, enemy: GR}
53F:
  {name: 53rd Fusiliers, brigade: 2nd Foot, row: 9,
   entry: -1, battle: 0/0/0/0, friend: 13F, enemy: CPC}
27M:
  {name: 27th Musketeers, brigade: 3rd Foot, row: 9,
   entry: -1, battle: 0/0/0/0, friend: PM, enemy: 13F}
4A:
  {name: 4th Arquebusiers, brigade: 3rd Foot, row: 9,
   entry: -1, battle: 0/0/0/0, friend: GR, enemy: PM}
69A:
  {name: 69th Arquebusiers, brigade: 4th Foot, row: 10,
   entry: -2, battle: -1/0/1/-2, friend: PLLD, enemy: RM}
GR:
  {name: Gascon Regiment, brigade: 4th Foot, row: 10,
   entry: -2, battle: -1/0/1/-2, friend: 4A, enemy: PLLD}
FR:
  {name: Frontier Regiment, row: 10,
   entry: -10, battle: -1/0/1/-1}
