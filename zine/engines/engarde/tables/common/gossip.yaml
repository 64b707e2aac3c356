# The gossip column's wordings, which are used in turn
# Our own. {he} is a man's name, or "he" if the last sentence was about him; {He} has a capital.
# [one|other] is a choice. A kind that you override needs its whole list.

# Words that lead into a paragraph
lead_deaths: ["The dead", "In mourning", "Crape and candles", "Gone before"]
lead_war: ["From the front", "Dispatches", "The war", "Drum and trumpet", "With the army"]
lead_honour: ["Affairs of honour", "Cold steel", "At first light", "Behind the convent wall"]
lead_law: ["Crime and punishment", "Before the bench", "The watch reports", "Dark corners"]
lead_court: ["At court", "Places and pensions", "In the antechambers", "Preferment"]
lead_hearts:
  - "Affairs of the heart"
  - "Behind the fan"
  - "Cupid’s ledger"
  - "The ladies"
  - "Billets-doux"
lead_barracks: ["In barracks", "Regimental notes", "Boots and saddles", "From the mess"]
lead_clubs: ["Clubland", "At the tables", "After dark", "Over the port"]
lead_money: ["Money matters", "On the Exchange", "Purses", "Debit and credit"]
lead_ladder: ["Up and down", "The ladder", "Who is who", "On the stairs"]
lead_faces: ["New faces", "Lately arrived", "Off the morning coach", "Strangers in town"]
lead_rest: ["Also heard", "In brief", "And furthermore", "Scraps", "Between ourselves"]
quiet:
  - "{City} has behaved itself this {period}, and we hope that it will not happen again."
  - "Our informants have been paid for another {period} of nothing whatever."
  - "Nobody fought, nobody eloped and nobody was ruined. We blame the weather."
  - "So dull a {period} has it been that we were reduced to reading the sermons."
quiet_headline: ["Nothing happens!", "All quiet in {city}", "Town holds its breath"]

# Deaths
fell:
  - "{He} will not be coming home from {theatre}. [A ball found him when the day was all but over|He
    was last seen going forward|The surgeons did what they could, which may have been the trouble]."
  - "From {theatre} comes word that {he} is dead, [and that his horse came back alone|and buried
    where he fell|with his boots on and his bills unpaid]."
  - "We must strike {name} from our visiting list: he was killed in {theatre}."
  - "{He} lies in {theatre} under [a cross of two ramrods|a little earth and a borrowed cloak|a tree
    that nobody can now find]."
  - "The list from {theatre} is a short one, but {name} is on it."
fell_bravely:
  - "{He} swore that he would be first into the enemy’s works in {theatre}. He was, and he is there
    still."
  - "{He} went looking for glory in {theatre}, [well ahead of his men|against all advice], and a
    musket ball met him half way."
  - "Nobody will ever call {name} a coward, nor call on him again: he died in {theatre}, in front of
    everyone."
fell_headline:
  - "{name} slain in {theatre}"
  - "{name} falls"
  - "Town mourns {name}"
  - "No homecoming for {name}"
fell_bravely_headline: ["Hero’s death for {name}", "{name} too brave by half"]
killed:
  - "{Other} is dead. {Name} ran him through in the matter of {why}, and [went on to breakfast|has
    sent the family a very civil note|says that he only meant to wing him]."
  - "It began with {why} and ended with {other} on a hurdle; {name} has had his {weapon} cleaned."
  - "The seconds called a halt, but too late for {other}, whom {name} has killed over {why}."
killed_headline: ["{name} kills {other}", "{other} dead on the grass", "{other}’s last duel"]
both_killed:
  - "{Name} and {other} have settled {why} for good: they killed each other with the same stroke."
  - "One funeral will do for {name} and {other}, who met over {why} and both had the last word."
both_killed_headline: ["{name} and {other} both slain"]
sentenced_death:
  - "{He} was found guilty of {charge}, and the King could not be found at all. He died well, before
    a full house."
  - "The headsman has had {name}, for {charge}. Windows on the square were let by the hour."
sentenced_death_headline: ["{name} goes to the block", "{name} executed"]
retired:
  - "{He} has left {city} for good, and left no address."
  - "{He} has retired to the country, where we are told that people also live."

# War
war_coming:
  - "The drums are out: {brigades} will march for {theatre} in {month}. [Tailors are asking for payment
    in advance|Wills are being witnessed in every tavern|Several officers have discovered an old
    wound]."
  - "It is to be {theatre} in {month}, and the honour falls to {brigades}."
  - "Come {month}, {brigades} will be in {theatre}, and the ladies at leisure."
war_coming_headline: ["War in {theatre}!", "To arms!", "Army ordered to {theatre}"]
marched:
  - "{Names} marched away to {theatre}, [to a great waving of handkerchiefs|with the band playing
    and the duns running behind|in the rain]."
  - "The road to {theatre} took {names} from us."
  - "Among those packed off to {theatre} we counted {names}."
victory:
  - "{Leader} has won a famous victory in {theatre}, and the bells have hardly stopped since."
  - "The {mission} in {theatre} went so well that {leader} now says he planned it."
  - "The enemy has been turned out of {theatre}, bag and baggage, by {leader}."
victory_headline: ["Victory in {theatre}!", "Enemy routed", "Bells ring for {theatre}"]
stalemate:
  - "The campaign in {theatre} ended about where it began; {leader} calls this a consolidation."
  - "After much {mission} and more mud, {leader} and the enemy have each claimed {theatre}."
  - "Nothing was decided in {theatre}, at great expense, under {leader}."
defeat:
  - "The less said of {theatre} the better. {Leader} got home some days ahead of the army."
  - "The {mission} in {theatre} ended in disaster, for which {leader} blames the maps."
  - "The army has advanced from {theatre} toward {city} with remarkable speed, {leader} leading."
defeat_headline: ["Disaster in {theatre}", "Army beaten", "Rout in {theatre}"]
unit_shone:
  - "{Regiment}, under {leader}, swept the field."
  - "Every letter home praises {regiment} and {leader}, not least those written by {leader}."
  - "The enemy will remember {regiment} for some time."
  - "{Leader} handled {regiment} like a man who had done it before."
unit_broke:
  - "{Regiment} had a shocking day, and {leader} is not receiving visitors."
  - "{Leader} led {regiment} into a bog, and has not been thanked."
  - "Anyone who has seen {regiment} is asked to write to {leader}."
  - "{Regiment} left the field early, to avoid the crush."
mentioned:
  - "{He} was mentioned in dispatches {times}, [and has had the passage framed|and will tell you so
    himself|with his name spelt correctly]."
  - "The dispatches from {theatre} single out {name} {times}."
  - "{He} [held a bridge|saved a gun|brought off the colours|was first over a wall] in {theatre},
    and is {times} mentioned for it."
  - "{He} has got himself into the dispatches {times}."
  - "Headquarters has {times} had occasion to notice {name}, and not for the usual reasons."
mentioned_headline: ["{name} in dispatches", "Laurels for {name}", "Gallant {name}"]
plundered:
  - "{He} comes out of it {amount} the richer, [chiefly in candlesticks|and would rather not say
    how|having rescued a pay chest from the flames]."
  - "A cart addressed to {name} has been valued at {amount}."
  - "{He} found {amount} that the enemy was not using."
  - "War has its horrors, but it has been worth {amount} to {name}."
  - "{He} sent home {amount} in what he describes as keepsakes."
plundered_headline: ["{name} fills his saddlebags", "Rich pickings for {name}"]
poltroon:
  - "{He} was found in {theatre} under the baggage, which he said he was guarding. He has been
    drummed out."
  - "The army has no further use for {name}, who was seen to run in {theatre}, and not toward the
    enemy."
poltroon_headline: ["White feather for {name}", "{name} runs away!"]
volunteered:
  - "{He} has taken himself off to {theatre}, [for glory, he says|a step ahead of his tailor|of his
    own free will]."
  - "{He} finds {city} too tame, and has volunteered for {theatre}."
  - "Nobody sent {name} to {theatre}; he asked."
  - "{He} is trying the air of {theatre}, which is mostly lead."
volunteered_unit:
  - "{He} has volunteered {regiment} for {theatre}. The men were told afterwards."
  - "Wanting a change of scene, {he} has taken {regiment} to {theatre} with him."
promoted_in_field:
  - "{He} was made {rank} on the field, [there being a sudden vacancy|with the smoke still in his
    hair]."
  - "{He} went out a lesser man and comes back a {rank}."
  - "The fortunes of war have made a {rank} of {name}."
  - "{He} has stepped into a dead man’s boots, and finds that they are a {rank}’s."
promoted_in_field_headline: ["{name} made {rank}", "Field promotion for {name}"]

# Honour
won_duel:
  - "{Other} is wearing a sling, with the compliments of {name}."
  - "{He} met {other} over {why}, and had [much|rather|somewhat] the better of it."
  - "{Other} has been taught a lesson by {name}, with the {weapon}; the subject was {why}."
  - "Both bled, but it was {other} who asked {name} to stop. The cause was {why}."
  - "{He} debated {why} with {other} at some length, and walked home. The other party was carried."
  - "A surgeon has been stitching {other} since he crossed {name} over {why}."
whipped:
  - "{He} has now beaten {other} {times}, and is thinking of charging for the lessons."
  - "{Other} has gone out {times} with {name}, and {times} come back on a shutter."
  - "It is becoming a fixture: {name} met {other} {times} this {period}, with the same result."
feud:
  - "{Name} and {other} have fought {times}, and the surgeon has bought a carriage."
  - "The quarrel between {name} and {other} has been to the grass {times}, and is no nearer an end."
whipped_headline: ["{name} beats {other} again", "Will {other} never learn?"]
feud_headline: ["{name} and {other} at it again"]
outclassed:
  - "{He} disposed of {other} without [a scratch|taking off his hat|creasing his cuffs]; it was
    about {why}."
  - "{Other} never touched {name}, who explained {why} to him with a {weapon}."
  - "What passed between {name} and {other} over {why} was less a duel than a demonstration, and
    {other} was the dummy."
won_duel_headline:
  - "{name} pinks {other}"
  - "{other} yields to {name}"
  - "Swords out: {name} wins"
  - "{name} draws blood"
outclassed_headline: ["{name} carves {other}", "{other} no match for {name}"]
drew:
  - "{Name} and {other} fought over {why} until neither could go on, and nothing is settled."
  - "Honours are even between {name} and {other}, as are the bandages; it was all about {why}."
  - "The seconds have declared a draw between {name} and {other}, and gone in out of the cold."
shirked:
  - "{He} might have fought {other} over {why}, but remembered an engagement elsewhere."
  - "{He} has declined to meet {other}. People are being very kind about it."
  - "Asked by {other} to step outside, {he} found that he preferred it inside."
swallowed:
  - "{He} had every cause to call out {other} for {why}, and has done nothing at all."
  - "We are still waiting for {name} to mention {why} to {other}. So is everyone."
shirked_headline: ["{name} will not fight"]
brother_duel:
  - "For drawing on a man of his own regiment, {he} is sent to the frontier in disgrace."
  - "The regiment does not care for family quarrels, and {he} has a year at the frontier to think
    about it."
brother_duel_headline: ["{name} disgraced"]
restored:
  - "{He} has served his time, and may be spoken to again."
  - "{He} is back from his disgrace, thinner and, we trust, wiser."

# Law
detained:
  - "{He} was taken up, held for a week and let go, and nobody will tell him why."
  - "{He} has spent a week as the King’s guest. There was no charge, in either sense."
charged:
  - "{He} was arrested for {charge}, [in front of the servants|at a most awkward moment]."
  - "The watch has come for {name}; the warrant says {charge}."
detained_headline: ["{name} arrested!"]
charged_headline: ["{name} in irons", "{name} arrested!"]
evaded:
  - "Men with a warrant called on {name}, who was leaving by the roof."
  - "{He} was to have been arrested, but was not at home."
acquitted:
  - "The court has found {name} innocent of {charge}, though it looked twice."
  - "{He} walks free, with hardly a stain on his character."
acquitted_headline: ["{name} cleared"]
sentenced_fine:
  - "{He} was convicted of {charge}, and relieved of {amount}."
  - "The price of {charge}, as {name} now knows, is {amount}."
sentenced_dismissal:
  - "Convicted of {charge}, {he} loses his place and {amount} besides."
  - "{He} is out of office and out {amount}, for {charge}."
sentenced_disgrace:
  - "For {charge}, {he} will carry a pike on the frontier."
  - "{He} was found guilty of {charge} and is banished to the frontier, in the ranks."
sentenced_reprieve:
  - "{He} was on the scaffold for {charge} when the King’s pardon came. It is to be the frontier
    instead."
  - "Condemned to die for {charge}, {he} has been spared by the King and handed to the frontier,
    which may come to the same."
sentenced_fine_headline: ["{name} fined"]
sentenced_dismissal_headline: ["{name} guilty"]
sentenced_disgrace_headline: ["{name} banished"]
sentenced_reprieve_headline: ["{name} cheats the axe"]
robbed:
  - "Footpads relieved {name} of {amount} in a street where he says he was visiting an aunt."
  - "{He} lost {amount} to footpads on his way home from [evensong|a sick friend|somewhere]."
  - "{He} met some men in an alley, and made them a present of {amount}."
not_worth_robbing:
  - "The footpad who searched {name} is thinking of honest work."
  - "Footpads stopped {name}, went through his pockets, and are said to have apologised."
  - "{He} was set upon by thieves, but the ladies had been there first."
  - "Two ruffians wasted an evening on {name}, who had nothing on him."
beaten:
  - "{He} was cudgelled by footpads [in a low quarter|outside a house that we do not know], and has
    been keeping to his bed."
  - "Footpads left {name} in a gutter, though he gave a good account of himself, and gives a better
    one daily."
  - "The watch found {name} face down in a lane, the worse for three men and a stick."
outran:
  - "Footpads made for {name}, and were left a street behind."
  - "{He} showed some footpads the cleanest pair of heels in {city}."

# Court
ennobled:
  - "The King has been pleased to make a {title} of {name}. [The coach is already at the
    painter’s|He is bearing it modestly, at the top of his voice|His mother always knew]."
  - "Kneel, {name}; rise, a {title}."
  - "{He} is now a {title}, and some old friends find that he has grown short-sighted."
  - "The heralds are busy finding ancestors for {name}, who has been created a {title}."
ennobled_headline: ["{name} made {title}", "Arise, {name}!", "A title for {name}"]
no_title:
  - "There was talk of making {name} a {title}, but the King was thinking of something else."
  - "{He} ordered a {title}’s robes too soon."
  - "The patent that would have made {name} a {title} is still on somebody’s desk."
took_office:
  - "{He} is the new {post}, and has already more cousins than he knew of."
  - "The seals of office have gone to {name}, who is to be called {post}."
  - "We have always admired {name}, and say so now that he is {post}."
took_office_headline: ["{name} is {post}", "Power for {name}"]
denied_office:
  - "{He} offered to serve as {post}. The nation will try to manage without."
  - "{He} is not to be {post}, after all those dinners."
  - "Whoever becomes {post}, it has been made clear that it will not be {name}."
denied_office_headline: ["No seals for {name}"]
appointed:
  - "{He} has been named {post}."
  - "The new {post} is {name}, [whose handwriting is much admired|who knows somebody|to his own
    surprise]."
  - "{He} has wangled the place of {post}, and a great deal of braid."
  - "Papers for the {post} should now go to {name}, who will lose them."
appointed_headline: ["A post for {name}", "{name} gets his braid"]
denied:
  - "{He} asked to be {post}, and was thanked for his interest."
  - "{He} wore out a bench waiting to be made {post}."
  - "The place of {post} will not be going to {name}."
  - "{He} would have made an excellent {post}, he tells us."
term_ended:
  - "{He} has handed in his keys as {post}, or most of them."
  - "Somebody else may now be {post}: {he} has served his time."
  - "The desk of the {post} has been cleared of {name}’s bottles."
  - "{He} has finished his term as {post}, and is learning to open doors for himself."
  - "{He} is {post} no longer; his year is up."
resigned:
  - "{He} has resigned as {post}."
  - "{He} has had enough of being {post}, and sent in his papers."
elected:
  - "The electors of {seat}, both of them, have returned {name} to the Commons."
  - "{He} is Member for {seat}, and has promised to go and look at it."
  - "{Seat} has chosen {name}, after a poll in which the beer never failed."
elected_headline: ["{name} wins {seat}", "{name}, M.P."]
defeated:
  - "{He} stood for {seat}, which drank his health and voted for the other man."
  - "{Seat} has declined to be represented by {name}."
  - "{He} came back from the hustings at {seat} with some of the vegetables still on him."
promoted:
  - "{He} has been advanced to {rank}, without the inconvenience of a battle."
  - "{He} is gazetted {rank}."
  - "The army has a new {rank} in {name}, and is bearing up."
promoted_headline: ["{name} made {rank}"]
confirmed:
  - "{He} may drop the “brevet”: he is {rank} for good."
  - "{He} is confirmed as {rank}, and can have the coat taken in."
passed_over:
  - "{He} hinted that he would make a good {rank}, and was not heard."
  - "The list is out, and {he} is not the new {rank}."
  - "{He} must wait a while yet to be {rank}."

# Hearts
won_lady:
  - "{Lady} has been seen on the arm of {name}, [and shows no wish to get off|and her mother has
    been seen to smile|more often than chance explains]."
  - "{He} has laid siege to {lady}, and the garrison has asked for terms."
  - "{He} now has a key to {lady}’s garden door."
  - "It is {name} who carries {lady}’s lapdog these days."
  - "{He} has found favour with {lady}, [nobody knows how|by means of a sonnet|at some expense]."
  - "{Lady} is not at home to anyone but {name}."
won_lady_headline: ["{name} wins {lady}", "{lady} says yes", "{name} in love"]
won_at_last:
  - "It took {name} more than one try, but {lady} is his."
  - "{Lady} has changed her mind about {name}, as is her privilege."
  - "Persistence pays: {lady}, having shown {name} the door, has now shown him in."
  - "{He} would not take no from {lady}, and in the end did not have to."
  - "{Lady} has accepted {name} at last, if only to get the step clear."
won_at_last_headline: ["{lady} gives in"]
traded_up:
  - "{He} has been writing to {lady} what he used to write to {former}."
  - "The flowers that went to {former} from {name} now go to {lady}."
  - "{He} has exchanged {former} for {lady}. [The first we knew of it was the crockery|Poor {former}
    had it from her hairdresser]."
  - "{Former} is out and {lady} is in, so far as {name} is concerned."
  - "{He} has had {former}’s portrait altered to look like {lady}."
traded_up_headline: ["{name} drops {former}"]
stole:
  - "{He} has made off with {lady}, and {other} is having a sword ground."
  - "{He} has stolen {lady} from under the nose of {other}, who came home early and knows it."
  - "{Other} found {name}’s boots outside {lady}’s door, and {name} inside it. There must be a
    meeting."
  - "All {city} knows that {lady} has left {other} for {name}, and now so does {other}."
stole_headline: ["{name} steals {lady}!", "Horns for {other}"]
caught:
  - "{He} tried his luck with {lady}, who not only refused him but told {other}."
  - "{Other} has been shown certain verses that {name} sent to {lady}. They were not even good."
caught_headline: ["{name} caught out"]
supplanted:
  - "{Lady} has passed from {other} to {name}, so quietly that nobody can take offence."
  - "{He} appears to have inherited {lady} from {other}, and we cannot learn how."
  - "{Other} no longer calls on {lady}. {Name} does."
supplanted_headline: ["{lady} changes partners"]
rebuffed:
  - "{He} called on {lady} with flowers, and came away with them."
  - "{Lady} had a headache when {name} called, [and expects it to last|which cleared as he left]."
  - "{He} made no impression on {lady}."
  - "{He} sang under {lady}’s window, and has sent his coat to be dried."
  - "{Lady} has returned {name}’s letter, with the spelling corrected."
rebuffed_again:
  - "{He} has now been refused {times}, by {lady}."
  - "{He} tried {lady}, and was {times} sent away; one admires the stamina."
  - "The servants of {lady} have {times} had to tell {name} the same thing."
rebuffed_again_headline: ["{name} unlucky in love"]
withdrew:
  - "{He} found another hat in {lady}’s hall, and tiptoed away."
  - "Meeting a rival on {lady}’s step, {he} said that he had mistaken the house."
neglected:
  - "{Lady} last saw {name} so long ago that she has let his chair."
  - "{He} had meant to call on {lady}. It is now too late."
  - "{Lady} has tired of waiting for {name}, and changed the locks."
  - "{He} forgot {lady} for a month, and she has returned the compliment."
  - "{He} has mislaid {lady}, through sheer inattention."
unkept:
  - "{Lady} has left {name}: love is all very well, but there was the milliner."
  - "{He} could no longer afford {lady}, who was very sorry, and took the spoons."
neglected_headline: ["{lady} walks out"]
unkept_headline: ["{lady} walks out"]
jilted:
  - "{He} has given {lady} her freedom, which she had not asked for."
  - "It is over between {name} and {lady}; he did it by letter."
lucky_at_cards:
  - "{He} won {amount} at the tables and got nowhere with {lady}, just as the proverb says."
  - "The dice love {name}, to the tune of {amount}. {Lady} does not."
lucky_at_cards_headline: ["{name} lucky at dice, not in love"]

# Barracks
enlisted:
  - "{He} has gone for a soldier in {regiment}."
  - "A hat has been found in {regiment} to fit {name}."
  - "{He} is learning his left from his right with {regiment}."
  - "{He} has taken the King’s coin, and may be seen on sentry-go for {regiment}."
commissioned:
  - "{He} has bought his way into {regiment} as a {rank}."
  - "The newest {rank} in {regiment} is {name}, [whose uniform can be seen from the river|who has read a
    book about it]."
  - "{He} is now a {rank} in {regiment}, and clanks."
  - "The mess of {regiment} has drunk to {name}, its new {rank}, at his expense."
commissioned_headline: ["{name} takes a commission"]
went_to_sea:
  - "{He} has joined {regiment} as a {rank}, and been sick in harbour."
  - "{Regiment} has shipped {name} as a {rank}."
  - "{He} is a {rank} in {regiment}, and has begun to call the stairs a ladder."
turned_down:
  - "{He} offered his sword to {regiment}, and was handed it back."
  - "{He} has been shown the door by {regiment}."
  - "{He} did not suit {regiment}."
  - "{He} was looked over by {regiment}, and then overlooked."
bought_rank:
  - "{He} has risen to {rank} by merit, payable in advance."
  - "{He} has paid for his step, and is {rank} in {regiment}."
  - "{Regiment} must now salute {name} as {rank}."
  - "Money has changed hands, and {he} is a {rank}."
bought_rank_headline: ["{name} buys his step"]
bought_ship:
  - "{He} has bought a ship, {regiment}, and made himself her captain. Other shipping is warned."
  - "Finding promotion slow, {he} has purchased {regiment} outright."
bought_ship_headline: ["{name} buys a ship"]
tack:
  - "{Name}’s horse is now better dressed than he is."
  - "{He} has bought a saddle with so much silver on it that the horse walks lame."

# Clubs
joined_club:
  - "{He} has been elected to {club}."
  - "{Club} has let in {name}, [in a fit of absence|and counted the forks]."
  - "There is a new hat on the pegs at {club}, and it is {name}’s."
  - "{He} now dines at {club}, and mentions it."
  - "{He} has found a chair at {club}, though not one near the fire."
hosted:
  - "{He} has been entertaining {names} at {club}."
  - "{Names} could be found at {club}, laughing at {name}’s jokes."
  - "{He} stood host at {club} to {names}, who agreed with everything."
  - "At {club}, {names} hung on {name}’s every word and most of his bottles."
expelled:
  - "{Club} has taken {name}’s name off the board, over a matter of dues."
  - "The porter at {club} no longer knows {name}, who is behind with his subscription."
won_big:
  - "{He} took {amount} off the tables at {place}."
  - "The dice at {place} have paid {name} {amount}, and are to be changed."
  - "{He} left {place} with {amount} more than he brought, and a new theory."
  - "{He} could not put a foot wrong at {place}, and is {amount} to the good."
lost_big:
  - "{He} has left {amount} at {place}, where they speak of him warmly."
  - "{Name}’s system has cost him {amount} at {place}. He says that it needs more time."
  - "{He} dropped {amount} at {place} without turning a hair, until he got outside."
  - "The new curtains at {place} are the gift of {name}, who lost {amount}."
won_big_headline: ["{name} breaks the bank", "{name} in luck"]
lost_big_headline: ["{name} cleaned out", "Dice desert {name}"]

# Money
borrowed:
  - "{He} has been to {moneylender} for {amount}, which is all that he could get."
  - "{Moneylender} now takes a tender interest in {name}’s health."
  - "{He} is living very well, on {amount} belonging to {moneylender}."
  - "{He} has signed something for {moneylender} without reading it."
lent:
  - "{He} has lent {amount} to {other}, and so ends a friendship."
  - "{Other} has touched {name} for {amount}."
loan_called:
  - "{He} would like his money back from {other}."
  - "{He} has reminded {other} of a little loan, before witnesses."
defaulted:
  - "A bill for {amount} has done what no enemy could, and sent {name} to the frontier."
  - "{He} could not find {amount} on the day, and has left for the frontier in the ranks until he
    can."
  - "The bailiffs have had {name}, for {amount}. He will be paying it off at the frontier, on a
    private’s pay."
  - "{He} owed {amount} and had it not. It is the frontier for him, and disgrace."
defaulted_headline: ["{name} ruined!", "Bailiffs take {name}", "{name} cannot pay"]
cleared:
  - "{He} has paid up, and may show his face again."
  - "{Moneylender} is satisfied, and {he} is free to come home and start borrowing."
penniless:
  - "{He} has taken to calling on people at mealtimes."
  - "{He} has been dining on the smell from the cookshop."
  - "{He} cannot pay his landlady, and comes and goes by the window."
  - "{He} has pawned his other shirt."
invested:
  - "{He} has put {amount} into {kind}, on the advice of a man he met."
  - "{He} has sunk {amount} in {kind}, and now reads the dull end of the paper."
  - "{Kind} has attracted {amount} of {name}’s money."
sold:
  - "{He} has got out of {kind}."
  - "{He} has sold in {kind}, and may know something."
dividend:
  - "{Kind} has paid {name} {amount} for doing nothing, which he did very well."
  - "{He} cleared {amount} in {kind}, and calls it foresight."
  - "{He} is {amount} up on {kind}."
dividend_headline: ["{name} makes a killing in {kind}"]
call:
  - "{Kind} has gone badly, and wants another {amount} from {name}."
  - "{He} opened a letter from his partners in {kind}, expecting money, and was asked for {amount}."
forfeit:
  - "{He} has lost his whole {amount} in {kind}, for want of a little more."
  - "{Name}’s {amount} in {kind} is gone, and so are the directors."
forfeit_headline: ["{name} sunk in {kind}"]

# The ladder
first_gentleman:
  - "There is no greater man in {city} today than {name}, as he would be the first to agree."
  - "{He} now goes in to dinner ahead of everyone."
  - "The top of the tree has a new bird in it, and it is {name}."
first_gentleman_headline: ["{name} leads the town"]
soared:
  - "{He} has shot up {levels} rungs, and hostesses who cut him last year now recall that they were
    at school with his aunt."
  - "Nobody is rising faster than {name}: {levels} levels in one {period}."
  - "{He} is asked everywhere, and stands {levels} places higher for it."
  - "{He} has climbed {levels} levels, over whoever was in the way."
soared_headline: ["{name} on the rise", "No stopping {name}", "The {period} of {name}"]
plunged:
  - "{He} has slid {levels} levels, and is having trouble catching a waiter’s eye."
  - "We had to be reminded who {name} is; he is down {levels} places."
  - "{He} has come down {levels} steps in the world, hitting each one."
plunged_headline: ["Whatever became of {name}?"]
rose:
  - "Better invitations are reaching {names}."
  - "The world thinks more of {names} than it did."
  - "A deeper bow is now due to {names}."
  - "Going up: {names}."
  - "We find {names} seated nearer the salt."
sank:
  - "Fewer cards are being left for {names}."
  - "A nod will now do for {names}."
  - "The world has cooled toward {names}."
  - "Going down, and not gracefully: {names}."

# New faces
newcomer:
  - "{Name}, {birth}, has come to {city} [to make his fortune|with one trunk and high hopes|and is
    asking the way to everything]."
  - "We have had our first look at {name}, {birth}."
  - "The coach has set down {name}, {birth}; [mothers are making inquiries|he will learn]."
  - "A card has been left by one {name}, who proves to be {birth}."
  - "We must make room for {name}, {birth}, of whom nothing is yet known to his discredit."
  - "{Name} has taken rooms. He is {birth}, and [it shows|does not mind who knows it]."
newcomer_headline: ["{name} comes to town", "Enter {name}", "Who is {name}?"]
