# Victory points and fame for what is published.
hex: 1
favoured_hex: 2
landmark: 1
sought_landmark: 3
prize: 15
prize_roll: 12            # 2d6 of this or more makes a find the speciality's prize
battle: 1                 # for a reporter
interview: 2
river_percent: 50         # of a great river's length, for completing it
nile_percent: 100
nile_bonus: 10
points_to_an_appeal: 4
points_for_fame: 5
