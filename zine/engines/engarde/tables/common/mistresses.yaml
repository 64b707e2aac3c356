# Courting and keeping a mistress, and the favours that she brings
# From fans' rules, but for discovery, which is our own.
sl: 3d6
trait_up_to: 2   # on a die each for beauty, influence and wealth
courting: 3      # times her level; each gift costs as much again
keeping: 3
wealth: 2        # times the levels by which she is above him
discovered_on: 4
# The roll needed, and the least lead in level (his less hers) that earns it.
rolls: {2: 3, 3: 0, 4: -3, 5: -5, 6: -6}
# The class of her yearly favour, from this level up; 0 is none.
favour: {1: 0, 8: 1, 9: 2, 10: 3, 11: 4, 13: 5, 14: 6, 16: 7, 17: 8, 18: 9}
second_favour: {1: 1, 7: 2, 8: 3, 10: 4, 12: 5, 14: 6, 15: 7, 16: 8, 17: 9}
