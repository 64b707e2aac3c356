# The city, its money, its calendar and the words of its report
# Our own, but for the paper's name.
city: London
year: 1629              # for a game with no starting position
winter_starts: January
seasons: [Winter, Spring, Summer, Autumn]
coin: pounds
money_heading: £
mister: Mr
miss: Mistress
moneylender: the moneylender
paper: The London Tattler
proclamation: By order of the King in Council
