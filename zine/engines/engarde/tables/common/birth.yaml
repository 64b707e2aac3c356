# Birth: abilities, class, rank among brothers and the father's means
# From fans' rules. In a table of dice, a key stands for that roll and those above it.
abilities: {str: 3d6, con: 3d6, exp: 3d6, ma: 1d6}
classes: {1: commoner, 3: gentleman, 5: noble}
sons:
  1: {name: first son, percent: 110, sl: 1, orphan_up_to: 1}
  2: {name: second son, percent: 100, sl: 0}
  5: {name: bastard, percent: 90, sl: -1}
fathers:
  commoner:
    1: {name: a peasant, funds: 10, allowance: 0, inheritance: 0, sl: 2}
    3: {name: a small merchant, funds: 25, allowance: 5, inheritance: 100, sl: 3}
    4: {name: a merchant, funds: 150, allowance: 20, inheritance: 750, sl: 3}
    5: {name: a wealthy merchant, funds: 250, allowance: 50, inheritance: 1500, sl: 3}
    6: {name: a very wealthy merchant, funds: 500, allowance: 100, inheritance: 4000, sl: 3}
  gentleman:
    1: {name: an impoverished gentleman, funds: 40, allowance: 0, inheritance: 100, sl: 4}
    3: {name: a well-to-do gentleman, funds: 250, allowance: 50, inheritance: 1500, sl: 4}
    5: {name: a wealthy gentleman, funds: 500, allowance: 100, inheritance: 4000, sl: 4}
    6: {name: a very wealthy gentleman, funds: 750, allowance: 125, inheritance: 5000, sl: 5}
  noble:  # the die for the father's title picks one from the lowest up, and adds to the SL
    1: {name: an impoverished, funds: 40, allowance: 0, inheritance: 100, sl: 5}
    3: {name: a well-to-do, funds: 250, allowance: 50, inheritance: 1500, sl: 5}
    4: {name: a wealthy, funds: 500, allowance: 100, inheritance: 4000, sl: 5}
    5: {name: a very wealthy, funds: 750, allowance: 125, inheritance: 5000, sl: 5}
titled_orphan_sl: 3
origins: {}  # nation and faith, by 2d6
