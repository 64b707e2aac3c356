# Movement points, activities and getting lost.
# foot, carried: points on foot, and mounted or afloat. lost, hunting: added to those rolls.
# disaster, find: chances in six.
activities:
  cautious: {foot: 1, carried: 2, lost: 1, disaster: 1, hunting: 1, find: 2}
  normal: {foot: 2, carried: 4, lost: 0, disaster: 2, hunting: 0, find: 1}
  reckless: {foot: 3, carried: 6, lost: -1, disaster: 3, hunting: -2, find: 0}
known_cost: 1
blank_cost: 2
swamp_cost: 1             # more, for a canoe
# Points, by healthy bearers to a canoe. Each entry holds from its number up to the next.
paddlers: {1: -3, 2: -2, 4: -1, 8: 0}
portage_bearers: 4
# Added to the lost roll, by the terrain being left.
leaving:
  veldt: -1
  desert: -1
  lake: -1
  mountain: -2
  swamp: -2
  jungle: -3
  jungle/mountain: -5
  jungle/swamp: -5
upstream: -1              # in place of the terrain
unwell: -1
guide: 1
