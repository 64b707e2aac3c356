# The sample zine. Everyone and every street in it is invented.
title: The Inkwell Dispatch
subtitle: Games by post, and the arguments that follow

staff:
  Editor and gamemaster: Hester Blotwick
  Guest gamemaster: Percy O’Foolscap
return_address: |
  27 Stencil Street
  Milford, CT 06460
email: editor@example.org
schedule: monthly, on the third Saturday

currency: $
rates:                # a number of issues, and its price
  1: 2.00
  6: 11.00
  12: 20.00
game_fee: 4.00
notice: >
  An article that we print earns one free issue. Unused issues are refunded on request.
  Diplomacy was invented by Allan B. Calhamer. En Garde! and Source of the Nile are played
  here by house rules.

country: US           # where you post from; other countries are named on labels
language: en-GB       # for hyphenation
paper: Letter         # or A4
label_stock: 5160     # Avery 5160, 5161, 5163, L7160 or L7163
