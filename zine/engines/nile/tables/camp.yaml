# Hunting, hunger, thirst, recovery and caches.
most_hunters: 12
# Added to the hunting roll.
game:
  veldt: 2
  jungle: 0
  mountain: 0
  lake: 0
  swamp: -1
  jungle/mountain: -1
  jungle/swamp: -1
  desert: -3
beside_water: 1
resting: 1                # to hunting and to recovery
doctor: 1                 # to recovery
# In these tables each entry holds from its number up to the next.
bag: {2: 0, 3: 1, 5: 2, 7: 3, 9: 4}             # rations for each hunter
forage: 5                                       # with no hunter, this finds one ration
unfed_bearers: {0: desert, 1: sick, 3: well}    # by d6 + Leadership - hunger
unfed_explorer: {2: sick, 3: well}              # by d6 + Survivality - hunger
thirsty_explorer: {3: dead, 4: sick}            # by d6 + Survivality
recovery: {3: dead, 4: sick, 8: well}           # by 2d6
water_for_a_person: 2
water_for_a_horse: 4
# Chances in six.
cache_looted: 1
cache_found: 2            # by anybody but its owner
cache_lasts: 36           # turns since it was last added to; 0 is for ever
