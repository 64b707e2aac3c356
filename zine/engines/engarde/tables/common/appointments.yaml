# Military and government posts
# Needs, status and pay are from one fan's program, and are the least sure of these tables. The
# two commands, the law officer, and every `roll` and `by` are our own.
#   rank, title  the least that will do; either, where both are given
#   favour       the class that it brings each season
#   by           who appoints; `influence` is the class of favour that moves him
#   per          one to each brigade or regiment
Army Commander:
  {rank: General, sp: 15, favour: 6, roll: 5, by: Field Marshal, influence: 7, commands: army}
Brigade Commander:
  {rank: Brigadier-General, sp: 6, favour: 4, roll: 4, by: Minister of War, influence: 7,
   per: brigade, commands: brigade}
Aide to the Field Marshal:
  {rank: Lt-Colonel, sl: 8, sp: 10, favour: 4, roll: 5, by: Field Marshal, influence: 7}
Army Adjutant:
  {rank: Colonel, ma: 5, sp: 8, favour: 3, roll: 5, by: Army Commander, influence: 6, assists: army}
Aide to a General:
  {rank: Major, sl: 6, sp: 6, favour: 3, roll: 5, by: Army Commander, influence: 6}
Division Adjutant:
  {rank: Lt-Colonel, ma: 4, sp: 6, favour: 2, roll: 4, by: Lt-General, influence: 5}
Brigade Major:
  {rank: Major, ma: 3, sp: 4, favour: 1, roll: 4, by: Brigade Commander, influence: 4,
   per: brigade, assists: brigade}
Aide to a Brigadier:
  {rank: Subaltern, sl: 2, sp: 3, favour: 1, roll: 4, by: Brigade Commander, influence: 4, per: brigade}
Regimental Adjutant:
  {rank: Captain, ma: 3, sp: 3, favour: 1, roll: 3, by: Colonel, influence: 3,
   per: regiment, assists: regiment}
