# What each speciality favours, seeks and is good at.
# favours: terrains, river, oasis, or friends (a people befriended).
# lost, hunting, jungle_hunting, attitude and negotiation are added to those rolls.
# find_bonus: more chances in six of a find. hex_bonus: more points for a favoured hex.
# find_pays: dollars for each pip of a d6, when a find is published.
Explorer:
  favours: jungle, mountain, swamp
  seeks_landmarks: yes
  prize: the Lost City
  lost: 1
  find_bonus: 1
  hex_bonus: 1
  finds:
    - a pass that is on no chart
    - the walls of an old trading town
    - a natural bridge of stone
    - a cave with a river in it
    - a caravan road older than any in England
    - a crater with a forest at the bottom
    - a valley of hot springs
    - a gorge with a sevenfold echo
Botanist:
  favours: jungle, desert, mountain
  seeks_landmarks: yes
  jungle_hunting: 1
  find_bonus: 1
  finds:
    - an orchid that smells of old cheese
    - a lobelia twice the height of a man
    - a bark that is good against fever
    - a plant with two leaves and no plans for a third
    - a wild coffee of great promise
    - a violet that will grow on a windowsill
    - a fern that folds up when spoken to
    - a baobab with room inside for a committee
Geologist:
  also: Geology
  favours: desert, mountain
  seeks_landmarks: yes
  prize: King Solomon’s Mines
  find_pays: 100
  find_bonus: 4
  lost: 1
  finds:
    - a seam of green copper ore
    - a pocket of garnets
    - the thigh bone of an enormous reptile
    - a meteorite as big as a hatbox
    - a bed of seashells far from any sea
    - a reef of quartz with a gleam in it
    - a forest turned to stone
    - a blue clay of uncommon interest
Zoologist:
  also: Zoology
  favours: jungle, swamp, veldt
  seeks_landmarks: yes
  hunting: 1
  find_bonus: -1
  finds:
    - a stork with a bill like a boot
    - a fish that sleeps out the drought in mud
    - a short giraffe in striped stockings
    - a beetle the size of a teacup
    - a frog that weighs as much as a cat
    - an antelope no taller than a hare
    - a shrew that can be stood upon
    - a bird that leads the way to honey
Doctor:
  also: Physician, Medicine
  favours: mountain, river, oasis
  prize: the Great Kingdom
  doctor: yes
  finds:
    - a local remedy that actually works
    - a healer’s way of setting bones
    - a district quite free of fever
    - a surgeon who washes before operating
    - an inoculation practised there for centuries
    - a spring that eases rheumatism
Missionary:
  favours: mountain, river, oasis
  prize: Dr. Livingstone
  attitude: 1
  finds:
    - a healthy site for a school
    - a scholar willing to teach the language
    - a tune much better than any in the hymnal
    - a ruler who enjoys an argument about Job
    - a book’s worth of proverbs
    - a refuge for people escaping the slavers
Ethnologist:
  also: Ethnology
  favours: friends
  prize: the Great Kingdom
  negotiation: 1
  find_bonus: 3
  hex_bonus: 2
  finds:
    - an epic that takes three nights to recite
    - a list of kings going back thirty reigns
    - a way of sending news by drum
    - a furnace that makes excellent steel
    - a board game at which Europe has no chance
    - a law court with a right of appeal
    - a calendar kept by the stars
    - a guild of master weavers
Journalist:
  also: Journalism, Reporter
  seeks_landmarks: yes
  prize: Dr. Livingstone
  reporter: yes
  finds:
    - a story worth three columns
    - an ivory trader willing to be quoted
    - a scandal touching a consul
    - the diary of an earlier expedition
    - a view that will engrave beautifully
    - a headline, to which facts may be added later
