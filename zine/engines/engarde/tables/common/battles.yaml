# Battle results, and each man's fortunes in them
# From fans' programs. Reading `results` by ability, and the die across, is our own.

# By the commander's military ability, for a die of 1 to 6. 1 is best and 6 worst.
results:
  1: [6, 6, 5, 4, 4, 3]
  2: [6, 5, 5, 4, 3, 3]
  3: [6, 5, 4, 3, 3, 2]
  4: [5, 5, 4, 3, 3, 2]
  5: [5, 4, 4, 3, 2, 2]
  6: [5, 4, 3, 3, 2, 1]
  7: [4, 4, 3, 2, 2, 1]
  8: [4, 3, 3, 2, 1, 1]
  9: [4, 3, 2, 2, 1, 1]
  10: [3, 3, 2, 1, 1, 1]

# By mission and result: the 2d6 that brings death/mention/promotion/plunder. - is never.
outcomes:
  siege:
    1: {numbers: 10/11/9/9, plunder: 3d6x100}
    2: {numbers: 8/9/7/8, plunder: 4d6x100}
    3: {numbers: 11/12/10/11, plunder: 2d6x100}
    4: {numbers: 11/12/10/12, plunder: 1d6x100}
    5: {numbers: 9/10/8/-}
    6: {numbers: 7/8/6/-}
  assault:
    1: {numbers: 9/9/8/4, plunder: 4d6x100}
    2: {numbers: 8/7/7/5, plunder: 6d6x100}
    3: {numbers: 7/6/6/6, plunder: 4d6x100}
    4: {numbers: 9/11/8/-}
    5: {numbers: 8/9/7/-}
    6: {numbers: 6/8/5/-}
  defence:
    1: {numbers: 9/9/8/7, plunder: 2d6x100}
    2: {numbers: 8/10/7/9, plunder: 2d6x50}
    3: {numbers: 10/12/9/12, plunder: 1d6x50}
    4: {numbers: 10/12/9/12, plunder: 1d6x50}
    5: {numbers: 6/7/5/-}
    6: {numbers: 7/11/6/-}
  field operations:
    1: {numbers: 10/9/9/8, plunder: 2d6x50}
    2: {numbers: 10/10/9/9, plunder: 2d6x100}
    3: {numbers: 9/12/8/10, plunder: 2d6x50}
    4: {numbers: 8/12/7/11, plunder: 1d6x50}
    5: {numbers: 7/10/6/12, plunder: 1d6x50}
    6: {numbers: 6/7/5/-}
