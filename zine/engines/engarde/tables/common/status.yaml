# Status points for the round of town life, and the levels that they buy
# From fans' rules, but for indiscretion and tack, which are our own.
to_rise: 3        # times the next level; the present level keeps a man where he is
carousing: 1
conspicuous: 1
mistress: 1
beauty: 1
lonely: -2        # times the months in a row with no female company
indiscretion: 2   # to the seducer, and from the lover
tack: 1
bet: 1            # won or lost
# What the higher of a host and his guest gains, from this gap in level up.
toadying: {0: 1, 4: 0, 7: -1, 9: -2, 11: -3}
