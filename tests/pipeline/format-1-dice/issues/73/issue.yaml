# Every key is optional. Articles are the .md files in this folder.

# date: January 2027

# When the orders played in this issue are due. Until then, `make publish` waits for them.
# deadlines: 2027-01-09

# When the next orders are due; printed under each report. One date, or a date for each game.
# next_deadlines: 2027-02-13

# Articles by file name and games by folder name. The rest follow: articles, then games.
# running_order: [editorial, game-1]
