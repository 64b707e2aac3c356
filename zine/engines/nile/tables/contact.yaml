# Meeting, trading with and fighting the peoples of the interior.
# By policy, then by the attitude roll. Each entry holds from its number up to the next.
policies:
  attack: {2: charge, 8: hide}
  intimidate: {2: ambush, 4: charge, 7: hide, 9: neutral, 12: friendly}
  avoid: {2: ambush, 3: hide}
  fortify: {2: charge, 4: hide, 8: neutral, 11: friendly}
  approach: {2: ambush, 3: charge, 4: hide, 7: neutral, 9: friendly}
  open: {2: ambush, 4: hide, 6: neutral, 8: friendly}
strength: 1               # to attitude, with as many armed as they have warriors
hostile: -3
negotiation: {1: charge, 2: neutral, 5: friendly}
gifts_to_a_point: 5       # times the people's size
most_gift_points: 3
# What friends will sell in a turn, times their size. One of the people may be a guide.
supply: {rations: 30, people: 6, canoes: 1, animals: 2}
rounds: 3
volley: 6                 # the party removes armed x d6 / this
blow: 30                  # the warriors remove warriors x d6 / this
spoils: 5                 # rations: this x d6 x size
fate: {1: killed, 2: captive, 4: escaped}   # by d6 + Physique, after a defeat
release: 2                # a captive's chance in six, each turn
