# The city, its money, its calendar and the words of its report
# Our own, but for the paper's name.
city: Paris
year: 1618              # for a game with no starting position
winter_starts: December
seasons: [Winter, Spring, Summer, Autumn]
coin: crowns
money_heading: Crowns
mister: M.
miss: Mlle
moneylender: the moneylender
paper: Le Gossipe Parisienne
proclamation: By order of the King
