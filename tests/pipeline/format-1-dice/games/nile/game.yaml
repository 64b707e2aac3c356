engine: nile
title: The Blank on the Map

players:
  Clementine: {name: Clementine Postlewick, email: clementine@example.org}
  Dmitri: {name: Dmitri Carbonov, email: dmitri@example.org}
  Gustav: {name: Gustav Tintenfass, email: gustav@example.org}
  Kenji: {name: Kenji Letterbox, email: kenji@example.org}
  Imogen: {name: Imogen Staplecross, email: imogen@example.org}   # joins in this issue

# The game was four years old when it moved here.
start:
  season: Spring
  year: 1854
  explorers:
    Clementine:
      name: Lady Ottoline Marchbanks
      speciality: Explorer
      nationality: English
      syndicate: the Tunbridge Wells Athenaeum
      traits: Directional Sense +1, Diplomacy -1
      v: 21
      f: 2
      at: 116
      mode: canoe
      askaris: 12
      bearers: 24
      guides: 1
      canoes: 3
      rations: 160
      gifts: 75
      muskets: 2
      dollars: 40
      seen: 90, 116
      friends: 64, 116
    Dmitri:
      name: Prof. Anselm Quartzhammer
      speciality: Geologist
      nationality: Austrian
      syndicate: the Graz Pebble Institute
      traits: Physique +1, Health -1
      v: 14
      f: 1
      at: 239
      askaris: 11
      bearers: 19
      guides: 1
      rations: 95
      gifts: 48
      muskets: 1
      seen: 238, 239
      friends: 239
    Gustav:
      name: Dr. Philippa Oudekerk
      speciality: Doctor
      nationality: Dutch
      syndicate: the Leiden Leech Exchange
      traits: Diplomacy +2, Physique -2
      v: 9
      f: 1
      at: Kilwa
      askaris: 7
      bearers: 12
      rations: 14
      gifts: 6
      muskets: 1
      dollars: 120
      seen: 312, 327, 328, 329, 330, 347
    Kenji:
      name: Horatio Q. Blatherwick
      speciality: Journalist
      nationality: American
      syndicate: the Tacoma Evening Trumpet
      traits: Leadership +1, Survivality -1
      v: 17
      f: 2
      at: Luanda
      dollars: 1000
  caches:
    2: {owner: Pettigrew, hex: 479, gifts: 22, muskets: 1}
    3: {owner: Marchbanks, hex: 63, canoes: 1, rations: 20}
    5: {owner: Pettigrew, hex: 460, rations: 35}
    6: {owner: Quartzhammer, hex: 258, gifts: 15}
  # A hex is published unless an explorer has it under "seen".
  hexes:
    36: {terrain: mountain, flows_to: 14, peak: 10500}
    37: {terrain: veldt, flows_to: 36, people: Nuer, size: 2, warriors: 48}
    45: {terrain: veldt, flows_to: 72, people: Igala, size: 2, warriors: 54}
    46: {terrain: veldt, flows_to: 45, fed_by: 74}
    63: {terrain: mountain, flows_to: 91, waterfall: 120, peak: 10200}
    64: {terrain: veldt, flows_to: 37, people: Nuer, size: 2, warriors: 54}
    72: {terrain: jungle, flows_to: 73, fed_by: [45, 44], cataract: yes}
    73: {terrain: veldt, flows_to: 98, waterfall: 80, people: Igala, warriors: 21}
    90: {terrain: jungle, flows_to: 63, fed_by: [116, 89], people: Anuak, size: 2, warriors: 24}
    91: {terrain: veldt, flows_to: 64, cataract: yes, people: Bari, size: 3, warriors: 84}
    116: {terrain: veldt, flows_to: 90, fed_by: 117, people: Acholi, warriors: 15}
    237: {terrain: jungle, flows_to: 258, people: Kota, warriors: 18}
    238: {terrain: mountain, flows_to: 237, cataract: yes, peak: 14800}
    239: {terrain: veldt, flows_to: 238, fed_by: 217, people: Teke, size: 3, warriors: 96}
    258: {terrain: jungle, flows_to: 278}
    275: {terrain: jungle, people: Chagga, warriors: 27}
    278: {terrain: veldt, flows_to: 297}
    294: {terrain: veldt, people: Gogo, size: 2, warriors: 54}
    297: {terrain: desert, flows_to: 296, cataract: yes, people: Yaka, size: 2, warriors: 30, sells: camels}
    302: {terrain: mountain, peak: 14800, people: Pende, warriors: 9, sells: horses}
    312: {terrain: jungle/mountain, flows_to: 329, cataract: yes, peak: 12400, people: Gogo, warriors: 21}
    319: {terrain: lake, lake_area: 4000}
    327: {terrain: jungle, people: Gogo, size: 3, warriors: 96}
    328: {terrain: veldt, flows_to: 346}
    329: {terrain: veldt, flows_to: 347}
    330: {terrain: veldt, flows_to: 347}
    335: {terrain: jungle, people: Pende, warriors: 15}
    336: {terrain: veldt}
    342: {terrain: veldt, people: Fipa, size: 2, warriors: 54}
    343: {terrain: jungle/mountain, flows_to: 326, peak: 11200}
    344: {terrain: veldt}
    347: {terrain: veldt, flows_to: 365, fed_by: [330, 329], people: Gogo, size: 3, warriors: 84}
    348: {terrain: veldt, flows_to: 349}
    351: {terrain: veldt, flows_to: 350}
    353: {terrain: jungle}
    365: {terrain: veldt, flows_to: 366}
    366: {terrain: veldt, flows_to: 348, people: Makonde, size: 2, warriors: 48, sells: horses}
    369: {terrain: veldt, flows_to: 351, fed_by: 352, waterfall: 60, people: Ovimbundu, warriors: 21}
    370: {terrain: veldt, people: Mbundu, size: 2, warriors: 42}
    387: {terrain: veldt, people: Ovimbundu, warriors: 12}
    388: {terrain: veldt, people: Ovimbundu, warriors: 33, sells: horses}
    459: {terrain: desert, flows_to: 478, fed_by: 438, people: Sena, size: 2, warriors: 36}
    460: {terrain: desert, flows_to: 480, people: Sena, size: 2, warriors: 42}
    478: {terrain: desert, flows_to: 479, fed_by: [459, 496], cataract: yes}
    479: {terrain: desert, flows_to: 460}
    480: {terrain: veldt, flows_to: 499}
    540: {terrain: mountain, flows_to: 541, peak: 13200}
    556: {terrain: jungle/mountain, peak: 25000}
    562: {terrain: swamp, flows_to: 575}
    563: {terrain: veldt, flows_to: 562, fed_by: 576, people: Kgalagadi, warriors: 15}
    571: {terrain: veldt, people: Tsonga, size: 3, warriors: 96}
    575: {terrain: desert, flows_to: 587}
    584: {terrain: jungle}
    587: {terrain: desert, flows_to: 601, waterfall: 720}
    597: {terrain: veldt, people: Swazi, size: 3, warriors: 132}
    611: {terrain: jungle, flows_to: 596}
