# Seats in the Commons, where there are any
# Our own.
seats: []
cost: 50
win_on: 11      # 2d6, plus one for each `levels` of social level and each `bribe` spent
levels: 3
bribe: 100
most_bribes: 3
sp: 3
favour: 2
term_months: 12
barred: []      # faiths that may neither stand nor be ministers
