# Terms of office, the granting of titles, arrests and trials
# Terms and titles are from fans' rules. Arrests and trials are our own.
term_months: 12
wait_months: 3          # after a refusal
ministry_wait_months: 12

title_on: 6
title_levels: 3         # each so many above the least add one to the roll
title_mentions: 2       # in one battle
title_lead: 3           # a battle result so much better than his superior's

arrest_on: 3
convict_on: 4
sentences: {1: fine, 3: dismissal, 5: disgrace, 6: death}
fine: 50                # per cent of his cash
pardon_on: 5
acquittal: -5           # status, to the man who brought the charge
disgrace_months: 12
