# The wordings of the Society's journal, used in turn. A list here replaces the stock one whole.
# {who} is the explorer; [this|that] is a choice. A wording may use any blank that a stock one of
# its kind does. The joke is always on the explorer, never on the people whose country it is.
opening:
  - "[A letter|A much-stained letter] has come from {who}."
  - "We have [news|word] of {who}."
  - "A passing trader brings [an account|tidings] of {who}."
  - "Members have been asking after {who}."
  - "The post [at last|again] brings something from {who}."
  - "Now to {who}."
  - "The friends of {who} may wish to sit down."
  - "Our file on {who} grows thicker."

# In Europe
joined:
  - "{who}, the {calling}, has persuaded {syndicate} that Africa cannot wait."
  - "We welcome {who}, {calling}, who has the backing of {syndicate} and a new hat."
  - "A fresh name for our lists: {who}, {calling}, on whom {syndicate} has pinned its hopes."
  - "{who}, the {calling}, takes the field for {syndicate}, having read nearly a whole book on the subject."
  - "On behalf of {syndicate}, {who} has taken up exploring; the {calling} describes the risks as exaggerated."
joined_alone:
  - "{who}, {calling}, has announced an expedition, to the surprise of the family."
  - "We welcome {who}, {calling}, who is backed by nobody and seems not to mind."
  - "{who}, {calling}, has bought an atlas and found the middle of it missing."
appeal:
  - "{who} has been seen at all the best dinners, and has come away with {sum}."
  - "A subscription opened by {who} stands at {sum}, some of it in buttons."
  - "{who} has raised {sum}, [chiefly|largely] from people who wanted the speech to end."
  - "An aunt has been found, and {who} is the richer by {sum}."
  - "{who} lectured on what may be discovered, and took {sum} at the door."
  - "By promising one mountain to several donors, {who} has collected {sum}."
  - "{who} has written to everybody, and everybody has sent {sum} between them."
  - "The hat has gone round for {who}, and has returned with {sum} in it."
sponsor:
  - "{who} has had {sum} out of {syndicate}, whose treasurer was on holiday."
  - "Thanks mostly to {syndicate}, {who} has {sum} more to lose in a river."
  - "{who} has raised {sum}; {syndicate} asks only that a lake be named after it."
ticket:
  - "A shipping line has given {who} a free passage, outward only."
  - "{who} has been presented with a ticket to Africa by the neighbours."
  - "An admirer has paid the fare for {who}, and asks how soon the boat leaves."
  - "{who} has won a berth to Africa at whist."
no_funds:
  - "{who} has appealed to the public, which bore it bravely and gave nothing."
  - "A meeting in aid of {who} was attended by the caretaker."
  - "{who} has been promised a great deal, and given none of it."
  - "The bankers were delighted to see {who}, and equally delighted to say goodbye."
idle:
  - "{who} remains at home, and is said to be thinking."
  - "{who} has been seen in the club library, asleep under a map."
  - "Nothing has happened to {who}, who recommends it."
sailed:
  - "{who} has sailed for {port}, with more luggage than sense."
  - "{who} took ship for {port}, and was unwell before the harbour mouth."
  - "A small crowd saw {who} off to {port}; the creditors waved longest."
  - "{who} is bound for {port}, and has told the captain how to get there."
  - "The packet for {port} carried the mails, some cutlery and {who}."
  - "{who} has left for {port}, promising to write."
  - "After three farewell dinners {who} has been obliged actually to go, and has chosen {port}."
homeward:
  - "{who} has sold up on the quay at half of nothing much, and taken the boat home."
  - "{who} sailed for Europe, and sat on the journal the whole way."
  - "The homeward packet has brought back {who}, thinner and full of anecdote."
  - "{who} paid off the party, who had done the work, and sailed home to take the credit."
  - "{who} is back in Europe, and complains of the cold."
  - "Having had enough of Africa, a feeling that may be mutual, {who} has sailed home."
published:
  - "{who} has published, giving the world {hexes} and earning {points}."
  - "The Travels of {who} are out in two volumes, with {hexes}; the Council awards {points}."
  - "{who} read a paper on {hexes} to a full house, and those still awake voted it {points}."
  - "Our engraver has {hexes} to add, thanks to {who}, who gains {points}."
  - "A book by {who} describes {hexes}, long familiar to the people who live there, and wins {points}."
  - "The reviewers find {who} modest on no page, but allow {hexes} and {points}."
slim_book:
  - "{who} has published a pamphlet, with {hexes} and wide margins; it earns {points}."
  - "The memoir of {who} can be read between two stations, and yields {hexes} and {points}."
  - "{who} has laid {hexes} before the Society, which awarded {points} and went in to dinner."
no_hexes:
  - "{who} has published, adding nothing to the map; the Council awards {points}."
  - "The new book by {who} goes over old ground, and earns {points}."
  - "Our engraver has read the memoir of {who} without taking up his tools. It is allowed {points}."
river_traced:
  - "With that, {river} is known from mouth to source, all {miles} miles of it."
  - "{River} may now be inked in to its very source, {miles} miles from the sea."
  - "This settles {river}, at {miles} miles, and ends several friendships founded on arguing about it."
nile_traced:
  - "And let the bells be rung, for the Nile is settled: {who} has traced it {miles} miles to its source."
  - "The source of the Nile is found, {miles} miles above Khartoum, and {who} will never have to buy a dinner again."
prize_published:
  - "The chapter on {what} has silenced even the Council."
  - "There can be no more doubt about {what}: {who} has brought back sketches."
  - "All Europe is talking of {what}, and {who} most of all."
lecture:
  - "A lecture tour has since brought in {sum}."
  - "Admirers have pressed {sum} on the author, who did not struggle."
  - "The book has loosened purses to the extent of {sum}."
  - "On the strength of it {who} has raised {sum} for next time."
specimens_sold:
  - "The specimens fetched {sum}."
  - "A mining company has paid {sum} for a look at the appendix."
retired:
  - "{who} has given up exploring, and means to keep bees."
  - "The Society has struck {who} from the active list, and would like its compass back."
  - "{who} has retired, leaving no notes that anybody can read."

# On the march
outfit:
  - "{who} has been shopping in {port}, and now answers for {goods}."
  - "The merchants of {port} speak warmly of {who}, who took {goods} without haggling."
  - "At {port}, {who} got together {goods}, and a list of things forgotten."
  - "{who} spent a month in {port} counting {goods}, and never got the same total twice."
  - "Prices rose in {port} the day that {who} landed; the bill shows {goods}."
  - "{who} has fitted out at {port} with {goods}, against all local advice."
  - "It took {who} four weeks in {port} to assemble {goods}."
new_country:
  - "{who} struck {way} into {place}, which proves to be {terrain}."
  - "{who} has reached {place}, and reports {terrain} as far as anybody cares to look."
  - "Heading {way}, {who} found {terrain} in {place}, where our map had a drawing of an elephant."
  - "{Place} is all {terrain}, according to {who}, who had hoped for something else."
  - "{who} pressed on {way} to {place}, and has written four pages on the {terrain}."
  - "The compass took {who} {way}, into the {terrain} of {place}."
  - "{who} has been shown the way into {place}, and claims to have discovered its {terrain}."
  - "A hard month brought {who} to {place}: {terrain}, and then more {terrain}."
  - "{who} went {way} on a hunch, and the hunch led to {terrain} in {place}."
  - "From {place} {who} sends a sketch of {terrain}, unless we are holding it upside down."
  - "{who} is deep in the {terrain} of {place}, and has named several things after the Council."
upriver:
  - "{who} has followed {river} up into {place}, through {terrain}."
  - "Ascending {river}, {who} has come to {terrain} in {place}."
  - "{River} has led {who} {way} to {place}, and to no end of {terrain}."
  - "{who} toiled up {river} as far as {place}, expecting the source at every bend and finding {terrain}."
  - "{who} reports that {river} comes down through {terrain} in {place}, and is wet throughout."
  - "Keeping {river} on one hand or the other, {who} has gained {place} and its {terrain}."
  - "{who} has worked {way} against the current of {river}, into the {terrain} of {place}."
  - "In {place} {who} found {river} running through {terrain}, and made a note of it."
downriver:
  - "{who} has gone down {river} to {place}, on the principle that it must come out somewhere."
  - "{River} has brought {who} {way} into the {terrain} of {place}."
  - "{who} is descending {river}, which knows the way, and has reached {terrain} in {place}."
  - "Going with the current of {river}, {who} came to {place} and more {terrain} than anybody wanted."
onward:
  - "From there the water leads {way}."
  - "Beyond that it is thought to wander {way}."
  - "Local boatmen point {way} for the rest of it."
  - "The river [turns|bends] {way} from there."
  - "Its course [beyond|further on] is said to lie {way}."
  - "The next reach runs {way}, we are told."
  - "Those who fish it say that it goes on {way}."
  - "The stream beckons {way}."
known_country:
  - "{who} has got as far as {place}, by a way that is on paper already."
  - "{who} was last heard of in {place}, correcting the map in pencil."
  - "{who} has passed through to {place} without discovering anything, which is restful."
  - "Familiar country has brought {who} to {place}."
  - "{who} is in {place}, and wishes it known that this is on purpose."
  - "{who} made good time to {place}, there being nothing to stop and name."
port:
  - "{who} has come into {place}, and asked first for a bath."
  - "{Place} has seen the return of {who}, or of somebody very like with worse boots."
  - "{who} reached {place}, where the consul had already written the obituary."
  - "{who} is safe in {place}, and the adventures improve nightly."
  - "The journey has delivered {who} to {place}, a little the worse for carriage."
veiled:
  - "{who} is on the move, and declines to say where."
  - "{who} has covered some ground, but the letter was cut about by the syndicate."
  - "{who} writes from a place given only as Tuesday."
  - "We are assured that {who} is making progress, in some direction."
  - "{who} has been travelling, and asks us to tell rival expeditions nothing."
  - "The latest from {who} is headed Somewhere, and is damp."
  - "{who} has struck camp and gone on; the postmark is a smudge."
source:
  - "{who} claims to have stood astride {river} at its source."
  - "{River} is rumoured to begin there, in a puddle that {who} thinks sublime."
  - "If {who} is to be believed, {river} rises on that very spot."
landmark:
  - "There is talk of {landmark}, which already has a perfectly good name."
  - "{who} has measured {landmark}, partly by eye."
  - "The party came upon {landmark}, and {who} was silent for almost a minute."
  - "{who} announces {landmark}, which passers-by had been mentioning for a week."
  - "We are asked to believe in {landmark}."
shore:
  - "The road ran into a lake, and did not come out."
  - "{who} has found a lake, by walking into it up to the knees."
  - "A sheet of water forbade the way, and was sketched from the bank."
  - "A lake then got in the way, and {who} had no boat."
  - "{who} walked to the edge of a lake, and had to stop there."
  - "Progress ended at a lake, which {who} inspected with dislike."
lost:
  - "{who} was not lost, but spent a month passing the same tree."
  - "A short cut devised by {who} led back to the previous camp."
  - "For some weeks {who} held the map the wrong way up."
  - "{who} came on the tracks of another expedition, and followed them with excitement until they proved familiar."
  - "The party went in a circle, which {who} calls a survey."
lost_guide:
  - "{who} overruled the guide, got lost, and now has one guide fewer."
  - "A guide, tired of being contradicted, has gone home by the direct route; {who} has not found it."
  - "{who} lost the way, and then the guide, who knew it."
  - "A guide resigned when {who} insisted on the wrong valley."
rested:
  - "{who} stayed in camp and brought the journal up to date."
  - "{who} has halted in {place}, for reasons described as scientific."
  - "A month was given over to darning."
  - "{who} did not stir for some weeks, and calls this consolidation."
portage:
  - "At a cataract the bearers carried the canoes, and {who} carried the umbrella."
  - "The canoes had to be taken round some rapids, with language."
  - "A cataract was passed on foot, the boats travelling upside down."
loosed:
  - "The animals looked at the way ahead and were given their liberty."
  - "{who} has had to turn the animals loose, and they did not look back."
overloaded:
  - "There being more baggage than backs, {goods} had to be buried."
  - "{who} has left {goods} under a stone, the arithmetic having failed."
  - "It was pointed out that {goods} could not walk, and a cache was dug."
  - "A pit in {place} now holds {goods} that nobody could carry."
cached:
  - "{who} has buried {goods} in {place}, in the strictest secrecy."
  - "{who} has hidden {goods}, and marked the spot with a large sign."
  - "A depot of {goods} has been laid down against a rainy day."
fetched:
  - "{who} dug in the right place, and came up with {goods}."
  - "A cache has yielded {goods}, only slightly nibbled."
  - "{who} has recovered {goods} from a hole in the ground."
looted:
  - "{who} opened the cache and found a note of thanks."
  - "The cache on which {who} was relying has been of use to somebody else."

# The people whose country it is
friendly:
  - "{People} have made {who} welcome, and have been too polite to mention the accent."
  - "{who} is the guest of {people}, who were interested to hear that they had been discovered."
  - "{People}, who can field {number} warriors, have decided that {who} is harmless."
  - "After a long audience, {people} have granted {who} their friendship and the use of their market."
  - "{People} received {who} handsomely, and corrected the map in several places."
  - "{who} has come to terms with {people}, whose council asked shrewder questions than ours."
  - "{People} have taken to {who}, whom they regard as somebody’s lost relation."
  - "Compliments have passed between {who} and {people}, who made the better speech."
neutral:
  - "{People} heard {who} out, and have referred the matter to a committee."
  - "{People} asked what {who} wanted in their country, and did not think much of the answer."
  - "{who} has been kept waiting by {people}, who have seen visitors before."
  - "Talks with {people}, held before {number} warriors, were correct and led nowhere."
  - "{People} are reserving judgement on {who}, as are we."
hide:
  - "{People} were not at home to {who}."
  - "{People} saw {who} coming, and sensibly found business elsewhere."
  - "{who} glimpsed {number} warriors of {people}, but was not introduced."
  - "{People} watched the party go by, and saw no need to make its acquaintance."
  - "{who} and {people} have passed each other like members of rival clubs."
  - "No meeting took place with {people}, who had a harvest to get in."
victory:
  - "{People} turned out to defend their country, and were driven off by the muskets; {who} calls it a victory, and we do not."
  - "There was fighting with {people}, in which {who} held the field and made lasting enemies."
  - "{who} has fought {people} and prevailed. The Society, which sent for geography, regrets it."
  - "{People} contested the road, and {who} forced it, at a cost that the dispatch passes over."
draw:
  - "{People} met the intrusion with arms, and after a day of it both sides drew off."
  - "{who} came to blows with {people}, and nothing was settled by it."
  - "A fight with {people} ended at nightfall, with {who} no more welcome than before."
defeat:
  - "{who} tried the patience of {people}, and now has no stores, no escort and no opinion of war."
  - "{People}, who had not invited an armed column, have routed it and kept the baggage."
  - "{who} was thoroughly outgeneralled by {people}, and has lost everything but the journal."
  - "{People} have defended their land with complete success, as {who} can testify."
  - "The expedition of {who} met {people} in battle, and is an expedition no longer."
captured:
  - "{who} is under guard, and has asked in vain for the consul."
  - "{who} was taken, and is having the matter of trespass explained."
  - "{who} is now a prisoner, and is fed better than on the march."
  - "{who} has been detained, pending an explanation."
captive:
  - "{who} remains in custody, and is at last learning the language."
  - "{who} is still held, the captors being unable to find out what an explorer is for."
  - "No ransom has been asked for {who}, who is hurt by this."
released:
  - "{who} has been freed, on a promise to go and discover somewhere else."
  - "The elders, finding {who} expensive to keep, have opened the gate."
  - "{who} has been let go, with the journal and some plain advice."
  - "The captors have tired of {who}, and pointed out the road."
escaped:
  - "{who} left the field early, to save the notes."
  - "What was left of the party fell back on {place}."
  - "{who} got away, at a speed not previously suspected."
  - "{who} withdrew to {place}, well ahead of the rest."
traded:
  - "{People} supplied {goods}, and had much the better of the bargain."
  - "In the market of {people}, {who} obtained {goods} at the visitors’ rate."
  - "{who} has done business with {people}, to the extent of {goods}."
  - "But for {goods} from {people}, there would be less to report."
toll:
  - "A slave caravan barred the road, and {who} paid to pass; it is not a page to be proud of."
  - "{who} bought off a gang of slavers, and has written to the newspapers about that wicked trade."
  - "Slavers demanded a toll and got it. The party marched in silence for some days."
slavers_beaten:
  - "{who} stood up to a gang of slavers, for which the Society forgives a good deal."
  - "Slavers attacked the column, and were held off."
  - "A band of slavers tried the party, and found it more trouble than it was worth."
slavers_won:
  - "Slavers fell on the expedition and broke it. We have nothing amusing to say."
  - "{who} has been overwhelmed by slavers, and has lost all."
interview:
  - "{who} has run {other} to earth, and had the greeting ready."
  - "{other} has granted {who} an interview, and will not recognise it in print."
  - "{who} has met {other}, and presumed."

# Food, health and mishap
good_hunt:
  - "The country has been generous, and the cooks are overworked."
  - "Guinea fowl has appeared at every meal, including breakfast."
  - "Nobody has gone hungry, for which the hunters and not {who} may be thanked."
  - "The hunters have done well, and {who} has taken the credit."
  - "Game is plentiful, and everybody is tired of antelope."
  - "The askaris kept the pot full; {who} hit a tree."
  - "The party dines better than the Society does."
  - "There has been meat every night, of a kind not yet classified."
  - "Of the commissariat we hear no complaint, for once."
bad_hunt:
  - "A week’s hunting produced one feather."
  - "The guns have been out daily, and have frightened a good deal."
  - "The hunters came back with excuses."
  - "The local game has evidently been warned."
  - "Nothing has been shot but a water bottle."
  - "{who} describes the wildlife as abundant and out of range."
hungry:
  - "The last biscuit has been divided with a ruler."
  - "{who} has discovered that specimens can be eaten, and that there were not many."
  - "Belts are being worn shorter this season."
  - "Supper, we hear, now consists of talking about it."
  - "The rations have given out, and {who} has begun to look thoughtfully at the boots."
  - "There is not enough to eat, and the journal has turned to descriptions of puddings."
  - "The party is going hungry, through no fault of anybody but {who}."
  - "Dinner has been postponed indefinitely."
deserted:
  - "Hunger has cost {who} the services of {followers}."
  - "{who} offered promises in place of dinner, and {followers} declined both."
  - "Not being fed, {followers} very reasonably left."
  - "The larder being empty, {followers} went to look for a better employer."
  - "Notice was given by {followers}, who had been engaged on the understanding that there would be meals."
thirst:
  - "The water ran out, and {followers} died for want of it. The planning was not theirs."
  - "We record with sorrow the loss of {followers} to thirst."
fever:
  - "Fever has laid up {number} of the party, and {who} is dosing them from the wrong bottle."
  - "There is fever in the camp, with {number} down at the last count."
  - "{who} pitched camp where the view was best, and has {number} sick to show for it."
  - "The sick list has grown by {number}."
  - "Fever has been through the tents."
succumbed:
  - "Sickness has carried off {followers}; {who} has not troubled to send us a name."
  - "The party has buried {followers}, who deserved better of it."
  - "We are sorry to say that {followers} did not recover."
nursing:
  - "The sick cannot be moved, so nobody has been."
  - "{who} has been making beef tea, without beef."
  - "The column waits on its invalids."
  - "The march has been halted for the sake of the sick."
  - "The camp has become a hospital, with {who} in the way."
  - "Nobody is going anywhere until the invalids can."
abandoned:
  - "{who} left {followers} sick by the road. The Society will want this explained."
  - "We hear that {followers} fell ill and that {who} did not wait. We hope that we hear wrong."
sick_malaria:
  - "{who} has the fever, and has been holding long conversations with the tent pole."
  - "The mosquitoes have taken an interest in {who}, with the usual result."
  - "{who} has malaria, and blames the night air."
  - "{who} is down with ague, and has dictated several last words."
  - "Malaria has {who} shaking too much to hold a pen, which is a mercy to our printer."
sick_injury:
  - "{who} stepped back to admire a view, and is now being nursed."
  - "{who} has been hurt while showing how it should be done."
sick_hunger:
  - "{who} has grown too weak to stand, and dreams of toast."
  - "An empty stomach has laid {who} flat."
  - "{who} has tried living on enthusiasm, and is now very unwell."
  - "{who} is ill from want of food."
  - "Short commons have put {who} on the sick list."
sick_thirst:
  - "{who} is prostrate with thirst, and raves of the Serpentine."
  - "Want of water has very nearly finished {who}."
recovered:
  - "{who} is on two legs again, and full of plans."
  - "Reports of the death of {who} must now be put back in the drawer."
  - "{who} is up again, and has withdrawn the last words."
  - "{who} has recovered, in spite of the medicine chest."
  - "We are glad to say that {who} is well enough to complain."
unhurt:
  - "{who} fell down a ravine, and was saved by landing on the notes."
  - "A gun went off while {who} was looking into it, and spoiled a hat."
mutiny:
  - "After one speech too many from {who}, {followers} walked out."
  - "There has been a mutiny, and {followers} left; we have read their grievances and would have gone too."
grumbling:
  - "A mutiny was averted when {who} tried listening."
  - "The party presented its complaints, and {who} has promised to improve."
capsize:
  - "{who} stood up in a canoe to point at something. There is now one canoe fewer."
  - "A hippopotamus has reviewed the flotilla, and sunk part of it with the cargo."
  - "One canoe has gone on ahead, bottom up."
tsetse:
  - "The tsetse fly has accounted for {animals}."
  - "{who} was warned about the fly, and has lost {animals} by knowing better."
mauled:
  - "A lion came into the camp by night, and one of the party was killed."
  - "A buffalo has cost the expedition a good man."
  - "One of the party was taken by a crocodile, at a ford that {who} had pronounced safe."
  - "A leopard has killed one of the company, who is much missed."
spoiled:
  - "The damp has got into the stores, and the weevils have followed it."
  - "Part of the provisions has become of interest only to science."
  - "{who} packed the biscuit under the lamp oil."
  - "Ants have audited the rations."
  - "Several cases of food were opened, and quickly shut again."
rains:
  - "The rains came, as everybody but {who} had said that they would."
  - "It rained for a month, and nothing moved but the tents."
  - "{who} lost four weeks to weather, and says that it is just like home."
  - "The road has been under water, and the party has been waiting for it to come up."
  - "A month of downpour has been spent in drying the same shirt."
sandstorm:
  - "A sandstorm kept {who} under a blanket for a month."
  - "The desert got up and blew about, and the party stayed where it was."
theft:
  - "A bearer has gone into business, with stock supplied unknowingly by {who}."
  - "Somebody has settled a question of back pay by leaving in the night with the trade goods."
  - "The baggage is lighter than it was; {who} had left the key in the lock."
  - "A count of the stores has come out short, and so has a count of the party."
windfall:
  - "{who} tripped over a forgotten cache, and is the better by {goods}."
  - "Some earlier traveller has obligingly left {goods} behind."
find:
  - "The mail brings a drawing of {what}, with {who} beside it for scale."
  - "{who} is being very mysterious about {what}."
  - "{who} claims to have found {what}."
  - "There are excited references to {what}."
  - "{who} has been led to {what}, and expects a medal."
  - "A postscript mentions {what}; we await the evidence."
  - "The prize of the season is said to be {what}."
  - "{who} has filled a notebook on the subject of {what}."
  - "If it ever gets home, the report of {what} will make a stir."
  - "While looking for something else, {who} came across {what}."
prize:
  - "It is whispered that {who} has found {what}. We have heard that before, but never in such handwriting."
  - "{who} sends three words, underlined, from which we gather that {what} has turned up."

# The end
died:
  - "We regret to announce the death of {who}. The journal has not been found."
  - "{who} has died, and whatever was in the journal must be seen again by somebody else."
died_battle:
  - "{who} fell in the fighting, in a country that had not asked for the visit."
  - "{who} did not survive the day, and the journal was lost in the rout."
died_sickness:
  - "{who} has died in {place}, insisting to the last that it was a chill."
  - "The illness has proved fatal, and {who} lies in {place}, with the journal."
  - "We regret that {who} will not be recovering. The Society’s flag is at half mast, or would be if it could be found."
died_thirst:
  - "{who} has died of thirst in {place}, and the sand has had the journal."
  - "The desert has kept {who}, and all the notes."
died_injury:
  - "{who} has been killed in an accident in {place}, directly after saying that it looked quite firm."
  - "A fall has ended the travels of {who}; the journal fell further."
died_animal:
  - "{who} went to look at a lion more closely. There will be no further reports."
  - "{who} has been killed by an elephant, which is the only party to have seen the journal."
