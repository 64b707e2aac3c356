# Costs, loans, horses, gambling and footpads
# From fans' rules. Female company and footpads are from memory; tack is our own.

# Times a man's social level.
support: 2
conspicuous: 1
carousing: 1
company: 1
practice: 1
credit: 100

interest: 10         # per cent
loan_months: 6
call_after_months: 3  # a loan between gentlemen
rejoin_months: 3      # a club that he has left

horse: 100
stabling: 3
groom: 2
tack: 100

most_bets: 9
footpads_on: 6
footpad_wounds: 0    # or dice, such as 2d6x3
