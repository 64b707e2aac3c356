# A new explorer's means and traits, appeals for funds, and passage.
dollars: 1000
tickets: 1
most_advantages: 3        # levels, for a new explorer
points_to_a_level: 15     # each so many V earn one more level of a trait
passage: 500
resale_percent: 50        # for the kit, on sailing home
press_grant: 1000         # a reporter sails free, with at least this
most_fame: 3              # that counts in an appeal
# By 2d6 + fame. Each entry holds from its number up to the next.
appeal:
  2: {}
  5: {dollars: 100}
  7: {dollars: 200}
  9: {dollars: 300}
  10: {tickets: 1}
  11: {dollars: 500}
  12: {dollars: 1000}
