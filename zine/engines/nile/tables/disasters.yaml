# What goes wrong, and how badly.
# By 2d6. Each entry holds from its number up to the next; "nothing" is allowed too.
table:
  2: injury
  3: mutiny
  4: accident             # a capsize afloat, tsetse fly on land
  5: wild animal
  6: spoiled stores
  7: fever
  8: weather
  9: theft
  10: malaria
  11: slavers
  12: stray cache
injury: {1: dead, 2: sick, 5: well}     # by d6 + Physique
mutiny: 3                 # d6 + Leadership of this or less
mauled: 12                # 2d6 of this or more: the animal takes the explorer
mauled_alone: 11
spoiled_percent: 25
slavers_toll: 10          # gifts
slavers: 3                # men for each pip of 2d6
