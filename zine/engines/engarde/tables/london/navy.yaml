# The navy, where there is one
brigade: Fleet
price: 5000     # of a ship, whose buyer is her captain
for_sale: corvette
# Each stands for an army rank, from the lowest up.
ranks:
  Subaltern: {name: Midshipman, code: Mid}
  Captain: {name: Lieutenant, code: Lt}
  Major: {name: Commander, code: Cdr}
  Colonel: {name: Captain, code: Capt}
kinds:
  flagship: {name: Flag, row: 4, entry: 5, battle: 2/0/0/0, weapon: cutlass}
  corvette: {name: Corv, row: 6, entry: 3, battle: 1/0/0/0, weapon: cutlass}
ships: {HMS Imperturbable: flagship, HMS Impudence: corvette, HMS Afterthought: corvette}
