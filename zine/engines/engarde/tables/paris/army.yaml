# Joining a regiment, going to war, mentions and poltroonery
brigades: [4th Foot, 3rd Foot, 2nd Foot, 1st Foot, Dragoon, Heavy, Horse Guards, Guards]  # as sent
frontier: FR
frontier_theatre: the Marches
theatres: [Flanders, Lorraine, Savoy, the Pyrenees, Picardy, the Valtelline, Languedoc]
