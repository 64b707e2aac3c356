# How blank hexes are mapped. A plain number is a chance in six.
# By 2d6. Each entry holds from its number up to the next.
key: {2: lake, 4: swamp, 5: jungle, 7: veldt, 9: mountain, 10: desert, 11: mountain, 12: desert}
largest_lake: 4           # hexes
notable_peak: 15000       # feet
keeps_water: 2            # a lake or swamp has no outlet
river_rises: 1
river_rises_in_mountain: 2
source: 1
source_in_mountain_or_lake: 3
tributary: 1
cataract: 1
cataract_in_mountain: 3
waterfall: 2
oasis: 1
peopled:
  veldt: 3
  jungle: 3
  mountain: 2
  swamp: 2
  jungle/mountain: 2
  jungle/swamp: 2
  desert: 2               # with a river or an oasis
  lake: 0
# A people's size, by d6; and by size, its warriors for each pip of 2d6.
size: {1: 1, 4: 2, 6: 3}
warriors: {1: 3, 2: 6, 3: 12}
sells_animals: 1
# The least length of each great river, in hexes.
rivers:
  Nile: 20
  Niger: 10
  Ogooué: 5
  Congo: 15
  Cuanza: 4
  Cunene: 6
  Orange: 8
  Limpopo: 6
  Zambezi: 10
  Ruvuma: 4
  Rufiji: 4
  Tana: 4
