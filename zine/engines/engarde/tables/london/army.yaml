# Joining a regiment, going to war, mentions and poltroonery
summer_campaign: no
brigades: [Irish, 3rd, 2nd, Artillery, Horse, Horse Guards, Fleet]
frontier: BR
frontier_theatre: the Borders
theatres: [the Low Countries, the Palatinate, the Isle of Ré, Cadiz]
