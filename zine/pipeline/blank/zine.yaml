# Only the title is needed. Take the # off any line that you want.
title: My Zine
# subtitle: A journal of games by post

# staff:
#   Editor and gamemaster: Your Name
# return_address: |
#   1 Example Street
#   Anytown, CT 06460
# email: editor@example.org
# schedule: monthly, on the third Saturday

# currency: $
# rates:              # a number of issues, and its price
#   1: 2.00
#   12: 20.00
# game_fee: 4.00
# notice: Small print for the foot of the masthead.

country: US           # where you post from; other countries are named on labels
language: en-US       # for hyphenation
paper: Letter         # or A4
label_stock: 5160     # Avery 5160, 5161, 5163, L7160 or L7163
