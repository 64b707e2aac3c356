# The ranks, from the lowest up: posts, horses, duty and luck in battle
# From fans' rules. `opens_on`, `granted_on` and `term` are our own.
#   posts       how many a regiment has; for a general, the whole army
#   opens_on    the roll on which a post falls vacant, once a season
#   granted_on  the roll for a general who asks for this rank
#   battle      added to the numbers for death, mention, promotion and plunder
Private: {code: Pvt, step: 1, duty: 2, on_entry: yes}
Subaltern: {code: Sub, step: 2, duty: 1, on_entry: yes, battle: 1/0/0/-1}
Captain: {code: Capt, step: 3, horses: 1, posts: 6, opens_on: 3, on_entry: yes, battle: 1/0/0/-1}
Major: {code: Maj, step: 4, horses: 3, posts: 2, opens_on: 4, on_entry: yes, battle: 2/0/0/-2}
Lt-Colonel: {code: Lt Col, step: 5, horses: 3, posts: 1, opens_on: 5, battle: 2/0/0/-2}
Colonel: {code: Col, step: 6, horses: 3, posts: 1, opens_on: 6, battle: 2/0/0/-2}
Brigadier-General:
  {code: Brig Gen, step: 7, horses: 3, granted_on: 5, battle: 3/0/-1/-4, general: {sl: 6, pay: 30, sp: 8}}
Lt-General:
  {code: Lt Gen, step: 8, horses: 3, granted_on: 6, battle: 4/0/0/-5, general: {sl: 8, pay: 35, sp: 9}}
General:
  {code: General, step: 9, horses: 3, granted_on: 6, battle: 5/0/0/-6, general: {sl: 10, pay: 40, sp: 10}}
Field Marshal:
  {code: Fld Mrl, step: 10, horses: 3, posts: 1, term: 12, granted_on: 6, battle: 6/0/0/-8,
   general: {sl: 12, pay: 45, sp: 20}}
