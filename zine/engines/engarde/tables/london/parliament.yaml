# Seats in the Commons, where there are any
seats: [Much Dithering, Nether Wallop, Old Sarum, Dunwich, Grampound, Llanfair Bach]
barred: [Catholic]
