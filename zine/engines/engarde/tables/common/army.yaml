# Joining a regiment, going to war, mentions and poltroonery
# From fans' rules. The order of the brigades, `frontier_battle` and exposure are our own.
join_on: 5            # less one for each `join_levels` that a man is above the entry level
join_levels: 2
rejections: 2         # each so many take one from the roll

summer_campaign: yes  # or only by the gamemaster's decree
summer_brigades: 2    # plus a die
missions: {1: siege, 2: defence, 3: assault, 4: siege, 5: defence, 6: field operations}
# Added to the numbers at the frontier, so that its three monthly battles are about one campaign's risk.
frontier_battle: 3/2/2/2
adjutant_lead: 2      # in military ability, to add one to his commander's

mention: 1d6
mention_months: 3
mention_for_ever: 1
exposed_on: 12
