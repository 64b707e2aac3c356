# Favours: who gets them, and the class that moves a roll by one
# From fans' rules. The appointments table has the class for each post.
highest: 9
by_level: {1: 0, 8: 1, 10: 2, 12: 3, 14: 4, 16: 5, 18: 6, 20: 7, 22: 8, 24: 9}
needed: {regiment: 3, trial: 7, pardon: 9, title: 9}
