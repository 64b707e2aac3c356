{
 "format": 1,
 "engine": "engarde",
 "title": "Summer 1631",
 "turns_played": 1,
 "state": {
  "month": 19581,
  "characters": {
   "Clementine": {
    "seat": "Clementine",
    "name": "Fitzbluster",
    "full_name": "Peregrine Fitzbluster",
    "sl": 9,
    "strength": 12,
    "constitution": 12,
    "endurance": 144,
    "expertise": 11.0,
    "ability": 5,
    "cash": 689,
    "allowance": 100,
    "birth": "",
    "noble": false,
    "origin": "EA",
    "unnamed": false,
    "wounds": 0,
    "practice": {
     "sabre": 2.25
    },
    "skills": {},
    "club": "The Mermaid",
    "left_clubs": {},
    "mistress": "Oriana",
    "mistress_since": 19578,
    "lonely": 0,
    "favours": [
     {
      "grade": 1,
      "source": "season"
     },
     {
      "grade": 1,
      "source": "season"
     }
    ],
    "title": "",
    "qualified": 0,
    "sp_owed": 0,
    "rank": "Captain",
    "brevet": false,
    "rank_until": null,
    "regiment": "RSG",
    "tack": false,
    "rejections": 0,
    "mentions": [],
    "mentions_for_ever": 0,
    "service": null,
    "disgraced_until": null,
    "defaulted": false,
    "post": {
     "name": "Regimental Adjutant",
     "until": 19589,
     "unit": "RSG"
    },
    "constituency": null,
    "waits": {},
    "charge": null,
    "investments": {},
    "calls": {},
    "duel": {
     "weapon": "",
     "routines": [],
     "surrender": null,
     "percent": false,
     "quarter": true,
     "when_injured": false
    },
    "conspicuous": true,
    "bravery": null,
    "poltroon": null,
    "heir": "",
    "standing": [],
    "reserve": []
   },
   "Fenella": {
    "seat": "Fenella",
    "name": "Yardarm",
    "full_name": "Toby Yardarm",
    "sl": 6,
    "strength": 14,
    "constitution": 11,
    "endurance": 154,
    "expertise": 10.0,
    "ability": 4,
    "cash": 2264,
    "allowance": 50,
    "birth": "",
    "noble": false,
    "origin": "EN",
    "unnamed": false,
    "wounds": 0,
    "practice": {
     "cutlass": 2.25
    },
    "skills": {},
    "club": "The Bag o’ Nails",
    "left_clubs": {},
    "mistress": "Moll",
    "mistress_since": 19578,
    "lonely": 0,
    "favours": [],
    "title": "",
    "qualified": 0,
    "sp_owed": 0,
    "rank": "Subaltern",
    "brevet": false,
    "rank_until": null,
    "regiment": "HMS Impudence",
    "tack": false,
    "rejections": 0,
    "mentions": [
     3,
     3,
     3
    ],
    "mentions_for_ever": 1,
    "service": null,
    "disgraced_until": null,
    "defaulted": false,
    "post": null,
    "constituency": null,
    "waits": {},
    "charge": null,
    "investments": {},
    "calls": {},
    "duel": {
     "weapon": "cutlass",
     "routines": [
      "slash"
     ],
     "surrender": 50,
     "percent": true,
     "quarter": true,
     "when_injured": false
    },
    "conspicuous": false,
    "bravery": null,
    "poltroon": null,
    "heir": "",
    "standing": [],
    "reserve": []
   },
   "Gustav": {
    "seat": "Gustav",
    "name": "Scattergood",
    "full_name": "Inigo Scattergood",
    "sl": 7,
    "strength": 9,
    "constitution": 13,
    "endurance": 117,
    "expertise": 14.0,
    "ability": 2,
    "cash": 998,
    "allowance": 110,
    "birth": "",
    "noble": false,
    "origin": "WN",
    "unnamed": false,
    "wounds": 0,
    "practice": {},
    "skills": {},
    "club": "The Tankard",
    "left_clubs": {},
    "mistress": "Ellen",
    "mistress_since": 19579,
    "lonely": 0,
    "favours": [
     {
      "grade": 2,
      "source": "mistress"
     }
    ],
    "title": "",
    "qualified": 0,
    "sp_owed": 0,
    "rank": "",
    "brevet": false,
    "rank_until": null,
    "regiment": "",
    "tack": false,
    "rejections": 0,
    "mentions": [],
    "mentions_for_ever": 0,
    "service": null,
    "disgraced_until": null,
    "defaulted": false,
    "post": null,
    "constituency": null,
    "waits": {},
    "charge": null,
    "investments": {},
    "calls": {},
    "duel": {
     "weapon": "",
     "routines": [],
     "surrender": null,
     "percent": false,
     "quarter": true,
     "when_injured": false
    },
    "conspicuous": false,
    "bravery": null,
    "poltroon": null,
    "heir": "",
    "standing": [],
    "reserve": []
   },
   "Lucinda": {
    "seat": "Lucinda",
    "name": "Lackland",
    "full_name": "Rafe Lackland",
    "sl": 3,
    "strength": 15,
    "constitution": 13,
    "endurance": 195,
    "expertise": 8.0,
    "ability": 6,
    "cash": 186,
    "allowance": 20,
    "birth": "",
    "noble": false,
    "origin": "IC",
    "unnamed": false,
    "wounds": 0,
    "practice": {},
    "skills": {},
    "club": "The Nonesuch",
    "left_clubs": {},
    "mistress": "",
    "mistress_since": 0,
    "lonely": 0,
    "favours": [],
    "title": "",
    "qualified": 0,
    "sp_owed": 0,
    "rank": "Private",
    "brevet": false,
    "rank_until": null,
    "regiment": "RMF",
    "tack": false,
    "rejections": 0,
    "mentions": [
     3,
     3,
     1
    ],
    "mentions_for_ever": 1,
    "service": null,
    "disgraced_until": null,
    "defaulted": false,
    "post": null,
    "constituency": null,
    "waits": {},
    "charge": null,
    "investments": {},
    "calls": {},
    "duel": {
     "weapon": "",
     "routines": [],
     "surrender": null,
     "percent": false,
     "quarter": true,
     "when_injured": false
    },
    "conspicuous": false,
    "bravery": null,
    "poltroon": 11,
    "heir": "",
    "standing": [],
    "reserve": []
   }
  },
  "ladies": {
   "Araminta": {
    "sl": 15,
    "traits": "BW"
   },
   "Bess": {
    "sl": 6,
    "traits": "B"
   },
   "Clemency": {
    "sl": 10,
    "traits": "I"
   },
   "Dorcas": {
    "sl": 8,
    "traits": ""
   },
   "Ellen": {
    "sl": 9,
    "traits": "BW"
   },
   "Faith": {
    "sl": 12,
    "traits": "I"
   },
   "Griselda": {
    "sl": 11,
    "traits": "W"
   },
   "Isobel": {
    "sl": 13,
    "traits": "B"
   },
   "Jemima": {
    "sl": 7,
    "traits": "I"
   },
   "Kezia": {
    "sl": 10,
    "traits": ""
   },
   "Lettice": {
    "sl": 14,
    "traits": "IW"
   },
   "Moll": {
    "sl": 7,
    "traits": "B"
   },
   "Nan": {
    "sl": 5,
    "traits": ""
   },
   "Oriana": {
    "sl": 12,
    "traits": "BW"
   },
   "Prudence": {
    "sl": 9,
    "traits": "I"
   },
   "Rosamund": {
    "sl": 17,
    "traits": "BI"
   }
  },
  "debts": [
   {
    "debtor": "Lucinda",
    "owed": 110,
    "principal": 100,
    "due": 19582,
    "creditor": "",
    "called": false
   }
  ],
  "causes": [],
  "challenges": [],
  "campaigns": [
   {
    "theatre": "Ireland",
    "brigades": [
     "Horse Guards",
     "3rd"
    ],
    "starts": 19581,
    "ends": 19583,
    "mission": "field operations"
   }
  ],
  "last_war": {
   "brigades": 3,
   "result": 6,
   "ended": 19580
  },
  "frontier_mission": "",
  "officers": {
   "army commander": {
    "name": "Morion",
    "ability": 1
   },
   "army adjutant": {
    "name": "Linstock",
    "ability": 2
   },
   "Fleet brigade commander": {
    "name": "Blunderby",
    "ability": 5
   },
   "Fleet brigade adjutant": {
    "name": "Brimstone",
    "ability": 2
   },
   "HMS Impudence commander": {
    "name": "Ramrod",
    "ability": 6
   },
   "HMS Impudence adjutant": {
    "name": "Touchhole",
    "ability": 2
   },
   "Irish brigade commander": {
    "name": "Flintlock",
    "ability": 1
   },
   "Irish brigade adjutant": {
    "name": "Tasset",
    "ability": 2
   },
   "RMF commander": {
    "name": "Culverin",
    "ability": 2
   },
   "RMF adjutant": {
    "name": "Halberd",
    "ability": 1
   }
  },
  "ships": {},
  "open_posts": {},
  "rolled_posts": [],
  "departed": [],
  "unintroduced": [],
  "births": {},
  "changed": {
   "Clementine": [],
   "Fenella": [],
   "Gustav": [
    "mistress"
   ],
   "Lucinda": []
  },
  "phrases": {
   "defeat_headline": 1,
   "war_coming_headline": 1,
   "appointed_headline": 1,
   "plundered_headline": 1,
   "lead_war": 1,
   "marched": 1,
   "defeat": 1,
   "unit_shone": 1,
   "unit_broke": 1,
   "war_coming": 1,
   "mentioned": 1,
   "plundered": 1,
   "lead_court": 1,
   "appointed": 1,
   "defeated": 1,
   "lead_hearts": 1,
   "won_at_last": 1,
   "lead_clubs": 1,
   "hosted": 1,
   "lost_big": 2
  }
 },
 "public": {
  "next_turn": "Autumn 1631",
  "money_heading": "£",
  "roster": [
   {
    "seat": "Clementine",
    "name": "Fitzbluster",
    "origin": "EA",
    "cells": {
     "sl": "9",
     "str": "12",
     "con": "12",
     "end": "144",
     "expertise": "11+2.25s",
     "ma": "5",
     "regiment": "Capt/RSG",
     "mistress": "O",
     "club": "Mer",
     "cash": "689",
     "favours": "1,1"
    },
    "skills_note": "",
    "investments_note": ""
   },
   {
    "seat": "Lucinda",
    "name": "Lackland",
    "origin": "IC",
    "cells": {
     "sl": "3",
     "str": "15",
     "con": "13",
     "end": "195",
     "expertise": "8",
     "ma": "6",
     "regiment": "Pvt/RMF",
     "mistress": "–",
     "club": "Non",
     "cash": "186",
     "favours": "–"
    },
    "skills_note": "",
    "investments_note": ""
   },
   {
    "seat": "Gustav",
    "name": "Scattergood",
    "origin": "WN",
    "cells": {
     "sl": "7",
     "str": "9",
     "con": "13",
     "end": "117",
     "expertise": "14",
     "ma": "2",
     "regiment": "–",
     "mistress": "E*",
     "club": "Tan",
     "cash": "998",
     "favours": "2"
    },
    "skills_note": "",
    "investments_note": ""
   },
   {
    "seat": "Fenella",
    "name": "Yardarm",
    "origin": "EN",
    "cells": {
     "sl": "6",
     "str": "14",
     "con": "11",
     "end": "154",
     "expertise": "10+2.25c",
     "ma": "4",
     "regiment": "Mid/Corv",
     "mistress": "M",
     "club": "Bag",
     "cash": "2,264",
     "favours": "–"
    },
    "skills_note": "",
    "investments_note": ""
   }
  ],
  "footnotes": [],
  "key": {
   "IC": "Irish Catholic",
   "WN": "Welsh Nonconformist",
   "EN": "English Nonconformist",
   "EA": "English Anglican",
   "s": "sabre",
   "c": "cutlass",
   "RSG": "Royal Scots Greys",
   "RMF": "Royal Munster Fusiliers",
   "Mer": "The Mermaid",
   "Tan": "The Tankard",
   "Bag": "The Bag o’ Nails",
   "Non": "The Nonesuch"
  },
  "titles": {
   "Knight": [],
   "Baronet": [],
   "Baron": [],
   "Viscount": [],
   "Earl": [],
   "Marquess": [],
   "Duke": []
  },
  "mistresses": [
   {
    "name": "Araminta",
    "sl": 15,
    "traits": "BW",
    "kept": false
   },
   {
    "name": "Bess",
    "sl": 6,
    "traits": "B",
    "kept": false
   },
   {
    "name": "Clemency",
    "sl": 10,
    "traits": "I",
    "kept": false
   },
   {
    "name": "Dorcas",
    "sl": 8,
    "traits": "",
    "kept": false
   },
   {
    "name": "Ellen",
    "sl": 9,
    "traits": "BW",
    "kept": true
   },
   {
    "name": "Faith",
    "sl": 12,
    "traits": "I",
    "kept": false
   },
   {
    "name": "Griselda",
    "sl": 11,
    "traits": "W",
    "kept": false
   },
   {
    "name": "Isobel",
    "sl": 13,
    "traits": "B",
    "kept": false
   },
   {
    "name": "Jemima",
    "sl": 7,
    "traits": "I",
    "kept": false
   },
   {
    "name": "Kezia",
    "sl": 10,
    "traits": "",
    "kept": false
   },
   {
    "name": "Lettice",
    "sl": 14,
    "traits": "IW",
    "kept": false
   },
   {
    "name": "Moll",
    "sl": 7,
    "traits": "B",
    "kept": true
   },
   {
    "name": "Nan",
    "sl": 5,
    "traits": "",
    "kept": false
   },
   {
    "name": "Oriana",
    "sl": 12,
    "traits": "BW",
    "kept": true
   },
   {
    "name": "Prudence",
    "sl": 9,
    "traits": "I",
    "kept": false
   },
   {
    "name": "Rosamund",
    "sl": 17,
    "traits": "BI",
    "kept": false
   }
  ],
  "mentions": {
   "Lackland": "3,3,1 (1)",
   "Yardarm": "3,3,3 (1)"
  },
  "military": [
   {
    "name": "Fitzbluster",
    "post": "Regimental Adjutant (RSG)",
    "until": "Jun 1632"
   }
  ],
  "government": [],
  "debts": [
   {
    "name": "Lackland",
    "owed": 110,
    "due": "Nov 1631",
    "creditor": "the moneylender",
    "extendable": false
   }
  ],
  "proclamation": "By order of the King in Council",
  "musters": [
   "For service in Ireland, from the first week of October 1631 to the end of December 1631: the Horse Guards and 3rd Brigades."
  ],
  "away": [],
  "quarrels": [],
  "decrees": [
   "A campaign in Ireland, from October 1631. The Lord Deputy has asked for help again."
  ],
  "arrivals": [],
  "missed": [],
  "gossip": {
   "paper": "The London Tattler",
   "headlines": [
    "Disaster in the Low Countries",
    "Army ordered to Ireland",
    "Fitzbluster gets his braid",
    "Yardarm fills his saddlebags"
   ],
   "paragraphs": [
    {
     "lead": "The war",
     "text": "Yardarm and Lackland marched away to the Low Countries, in the rain. The siege in the Low Countries was a disaster, for which General Morion blames the maps. Captain Ramrod handled HMS Impudence like a man who had done it before. The Irish Brigade left the field early, to avoid the crush. It is to be Ireland in October, and the honour falls to the Horse Guards and 3rd Brigades. Mr Yardarm was mentioned in dispatches once, and will tell you so himself. He sent home 1,900 pounds in what he describes as keepsakes."
    },
    {
     "lead": "Places and pensions",
     "text": "Papers for the Regimental Adjutant should now go to Captain Fitzbluster, who will lose them. Much Dithering has declined to be represented by Mr Scattergood."
    },
    {
     "lead": "Billets-doux",
     "text": "Mistress Ellen has accepted Scattergood at last, if only to get the step clear."
    },
    {
     "lead": "At the tables",
     "text": "Scattergood could be found at the Mermaid, laughing at Fitzbluster’s jokes. Fitzbluster’s system has cost him 200 pounds at a bawdyhouse. He says that it needs more time. Scattergood dropped 150 pounds at the Tankard without turning a hair, until he got outside."
    }
   ]
  },
  "press": [
   [
    "Scattergood",
    "Mr Scattergood is for lower taxes, higher pensions and whatever Much Dithering is having."
   ]
  ]
 },
 "private": {
  "Clementine": {
   "name": "Peregrine Fitzbluster",
   "birth": "",
   "row": {
    "seat": "Clementine",
    "name": "Fitzbluster",
    "origin": "EA",
    "cells": {
     "sl": "9",
     "str": "12",
     "con": "12",
     "end": "144",
     "expertise": "11+2.25s",
     "ma": "5",
     "regiment": "Capt/RSG",
     "mistress": "O",
     "club": "Mer",
     "cash": "689",
     "favours": "1,1"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "£",
   "opening_cash": 760,
   "months": [
    {
     "title": "July 1631",
     "lines": [
      {
       "when": "First",
       "text": "Spends favour 4, which moves the roll by 2",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Applying for Regimental Adjutant (needs 3, with +2 to the roll)",
       "dice": "4",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Appointed Regimental Adjutant (RSG)",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "At The Mermaid",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Oriana is with him",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Scattergood",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At The Mermaid",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At a bawdyhouse, carrying 150",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 1: loses",
       "dice": "4 2",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: wins",
       "dice": "2 4",
       "sp": 1,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Footpads (they strike on 6)",
       "dice": "4",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises sabre",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 100,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 16,
       "refused": false
      },
      {
       "when": "",
       "text": "Oriana",
       "dice": "",
       "sp": 5,
       "cash": 6,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Mermaid",
       "dice": "",
       "sp": 6,
       "cash": -20,
       "refused": false
      },
      {
       "when": "",
       "text": "Stable and groom",
       "dice": "",
       "sp": 0,
       "cash": -5,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -18,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Captain",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Regimental Adjutant",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 25,
     "cash": 803,
     "verdict": "25 SP, with 9 to stay and 30 to rise: he stays at SL 9"
    },
    {
     "title": "August 1631",
     "lines": [
      {
       "when": "Week 1",
       "text": "At The Mermaid",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Oriana is with him",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Scattergood",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At The Mermaid",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At a bawdyhouse, carrying 150",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 1: loses",
       "dice": "2 2",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: loses",
       "dice": "3 3",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Footpads (they strike on 6)",
       "dice": "3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises sabre",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 100,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 16,
       "refused": false
      },
      {
       "when": "",
       "text": "Oriana",
       "dice": "",
       "sp": 5,
       "cash": 6,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Mermaid",
       "dice": "",
       "sp": 6,
       "cash": -20,
       "refused": false
      },
      {
       "when": "",
       "text": "Stable and groom",
       "dice": "",
       "sp": 0,
       "cash": -5,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -18,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Captain",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Regimental Adjutant",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 23,
     "cash": 746,
     "verdict": "23 SP, with 9 to stay and 30 to rise: he stays at SL 9"
    },
    {
     "title": "September 1631",
     "lines": [
      {
       "when": "Week 1",
       "text": "At The Mermaid",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Oriana is with him",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Scattergood",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At The Mermaid",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At a bawdyhouse, carrying 150",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 1: loses",
       "dice": "6 2",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: loses",
       "dice": "4 2",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Footpads (they strike on 6)",
       "dice": "3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises sabre",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 100,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 16,
       "refused": false
      },
      {
       "when": "",
       "text": "Oriana",
       "dice": "",
       "sp": 5,
       "cash": 6,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Mermaid",
       "dice": "",
       "sp": 6,
       "cash": -20,
       "refused": false
      },
      {
       "when": "",
       "text": "Stable and groom",
       "dice": "",
       "sp": 0,
       "cash": -5,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -18,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Captain",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Regimental Adjutant",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 23,
     "cash": 689,
     "verdict": "23 SP, with 9 to stay and 30 to rise: he stays at SL 9"
    }
   ],
   "duels": [],
   "orders": [
    "every month: week 1: club; guests Scattergood; carouse; with mistress",
    "every month: week 2: club; carouse",
    "every month: week 3: bawdyhouse; carouse; gamble 2 x 50; carry 150",
    "every month: week 4: practice sabre",
    "July: conspicuous yes",
    "July: apply Regimental Adjutant; favour 4"
   ],
   "set_aside": [],
   "in_force": [
    "duel sabre: slash; surrender 72; quarter yes",
    "front normal",
    "conspicuous yes"
   ],
   "next_turn": "Autumn 1631",
   "prospects": {
    "Status": "He needs 9 SP a month to stay at SL 9, and 30 to rise. He starts with 21 (Conspicuous consumption 1, Member of The Mermaid 6, Captain 6, Regimental Adjutant 3, Oriana 5). A month without female company is -2.",
    "Money": "A month in town brings 122 (Allowance 100, Pay 16, Oriana 6) and costs 52 (Member of The Mermaid 20, Stable and groom 5, Support 18, Conspicuous consumption 9). He can borrow 900.",
    "Favours": "class 1, this season; class 1, this season",
    "War": "His unit serves in Ireland from October.",
    "Clubs": "The Tiltyard (20 a month, 4 SP), The Tankard (15 a month, 4 SP), The Bag o’ Nails (10 a month, 3 SP), The Nonesuch (5 a month, 2 SP)",
    "Courting": "Araminta 6+ for 45, Bess 2+ for 18, Clemency 4+ for 30, Dorcas 3+ for 24, Ellen 3+ for 27 (Scattergood’s), Faith 4+ for 36, Griselda 4+ for 33, Isobel 5+ for 39, Jemima 3+ for 21, Kezia 4+ for 30, Lettice 5+ for 42, Moll 3+ for 21 (Yardarm’s), Nan 2+ for 15, Prudence 3+ for 27",
    "Promotion": "To Major, at SL 8: “buy rank” for 350, given a vacancy.",
    "Posts": "Aide to a Brigadier (4+, 3 SP; favours count from class 4)"
   }
  },
  "Fenella": {
   "name": "Toby Yardarm",
   "birth": "",
   "row": {
    "seat": "Fenella",
    "name": "Yardarm",
    "origin": "EN",
    "cells": {
     "sl": "6",
     "str": "14",
     "con": "11",
     "end": "154",
     "expertise": "10+2.25c",
     "ma": "4",
     "regiment": "Mid/Corv",
     "mistress": "M",
     "club": "Bag",
     "cash": "2,264",
     "favours": "–"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "£",
   "opening_cash": 190,
   "months": [
    {
     "title": "July 1631",
     "lines": [
      {
       "when": "First",
       "text": "Leaves for the Low Countries",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 8,
       "refused": false
      }
     ],
     "sp": 0,
     "cash": 248,
     "verdict": ""
    },
    {
     "title": "August 1631",
     "lines": [
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 8,
       "refused": false
      }
     ],
     "sp": 0,
     "cash": 306,
     "verdict": ""
    },
    {
     "title": "September 1631",
     "lines": [
      {
       "when": "Last",
       "text": "Battle of the army (led with MA 1)",
       "dice": "1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Siege: result 6 (1 is best, 6 worst)",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Battle of the Fleet brigade (led with MA 4)",
       "dice": "3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Siege: result 4 (1 is best, 6 worst)",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Battle of the HMS Impudence (led with MA 5)",
       "dice": "5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Siege: result 2 (1 is best, 6 worst)",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Death (on 10)",
       "dice": "5 4",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Mention (on 9)",
       "dice": "6 5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Status a month",
       "dice": "3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Promotion (on 7)",
       "dice": "1 2",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Plunder (on 7)",
       "dice": "6 6",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Its worth",
       "dice": "4 4 5 6",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Plunder",
       "dice": "",
       "sp": 0,
       "cash": 1900,
       "refused": false
      },
      {
       "when": "",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 8,
       "refused": false
      },
      {
       "when": "",
       "text": "Comes home",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 0,
     "cash": 2264,
     "verdict": ""
    }
   ],
   "duels": [],
   "orders": [
    "duel cutlass: slash; surrender 50%; quarter yes",
    "July: front normal"
   ],
   "set_aside": [],
   "in_force": [
    "duel cutlass: slash; surrender 50%; quarter yes",
    "front normal",
    "conspicuous no"
   ],
   "next_turn": "Autumn 1631",
   "prospects": {
    "Status": "He needs 6 SP a month to stay at SL 6, and 21 to rise. He starts with 12 (Mentions 3, Member of The Bag o’ Nails 3, Midshipman 3, Moll 3). A month without female company is -2.",
    "Money": "A month in town brings 58 (Allowance 50, Pay 8) and costs 43 (Member of The Bag o’ Nails 10, Moll 21, Support 12). He can borrow 600.",
    "Duty": "1 week a month.",
    "Clubs": "The Nonesuch (5 a month, 2 SP)",
    "Courting": "Bess 3+ for 18, Clemency 5+ for 30, Dorcas 4+ for 24, Ellen 4+ for 27 (Scattergood’s), Faith 6+ for 36, Griselda 5+ for 33, Jemima 4+ for 21, Kezia 5+ for 30, Nan 3+ for 15, Oriana 6+ for 36 (Fitzbluster’s), Prudence 4+ for 27",
    "Promotion": "To Lieutenant, at SL 4: only in action."
   }
  },
  "Gustav": {
   "name": "Inigo Scattergood",
   "birth": "",
   "row": {
    "seat": "Gustav",
    "name": "Scattergood",
    "origin": "WN",
    "cells": {
     "sl": "7",
     "str": "9",
     "con": "13",
     "end": "117",
     "expertise": "14",
     "ma": "2",
     "regiment": "–",
     "mistress": "E*",
     "club": "Tan",
     "cash": "998",
     "favours": "2"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "£",
   "opening_cash": 1350,
   "months": [
    {
     "title": "July 1631",
     "lines": [
      {
       "when": "Week 1",
       "text": "Guest of Fitzbluster at The Mermaid",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -7,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "“if mistress”: no",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Courts Ellen",
       "dice": "",
       "sp": 0,
       "cash": -27,
       "refused": false
      },
      {
       "when": "",
       "text": "Courting Ellen (needs 4)",
       "dice": "2",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Ellen refuses him",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At The Tankard",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -7,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 1: wins",
       "dice": "3 5",
       "sp": 1,
       "cash": 100,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: loses",
       "dice": "1 1",
       "sp": -1,
       "cash": -100,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 3: wins",
       "dice": "2 5",
       "sp": 1,
       "cash": 100,
       "refused": false
      },
      {
       "when": "",
       "text": "Seen to stake 300",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "“if not mistress”: yes",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "At a bawdyhouse, carrying 7",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Female company",
       "dice": "",
       "sp": 0,
       "cash": -7,
       "refused": false
      },
      {
       "when": "",
       "text": "Footpads (they strike on 6)",
       "dice": "2",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 110,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Tankard",
       "dice": "",
       "sp": 4,
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -14,
       "refused": false
      }
     ],
     "sp": 11,
     "cash": 1483,
     "verdict": "11 SP, with 7 to stay and 24 to rise: he stays at SL 7"
    },
    {
     "title": "August 1631",
     "lines": [
      {
       "when": "Week 1",
       "text": "Guest of Fitzbluster at The Mermaid",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -7,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "“if mistress”: no",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Courts Ellen",
       "dice": "",
       "sp": 0,
       "cash": -27,
       "refused": false
      },
      {
       "when": "",
       "text": "Courting Ellen (needs 4)",
       "dice": "5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Ellen is his",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "Stands for Much Dithering",
       "dice": "",
       "sp": 0,
       "cash": -350,
       "refused": false
      },
      {
       "when": "",
       "text": "The poll (needs 11, with +5 to the roll)",
       "dice": "2 1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Defeated",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "“if not mistress”: no",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Visits Ellen",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 110,
       "refused": false
      },
      {
       "when": "",
       "text": "Ellen",
       "dice": "",
       "sp": 4,
       "cash": 4,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Tankard",
       "dice": "",
       "sp": 4,
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -14,
       "refused": false
      }
     ],
     "sp": 12,
     "cash": 1184,
     "verdict": "12 SP, with 7 to stay and 24 to rise: he stays at SL 7"
    },
    {
     "title": "September 1631",
     "lines": [
      {
       "when": "Week 1",
       "text": "Guest of Fitzbluster at The Mermaid",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -7,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "“if mistress”: yes",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "At The Tankard",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Ellen is with him",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -7,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At The Tankard",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -7,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 1: loses",
       "dice": "4 2",
       "sp": -1,
       "cash": -100,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: cuts",
       "dice": "6",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 3: loses",
       "dice": "4 3",
       "sp": -1,
       "cash": -100,
       "refused": false
      },
      {
       "when": "",
       "text": "Seen to stake 250",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "“if not mistress”: no",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Visits Ellen",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 110,
       "refused": false
      },
      {
       "when": "",
       "text": "Ellen",
       "dice": "",
       "sp": 4,
       "cash": 4,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Tankard",
       "dice": "",
       "sp": 4,
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -14,
       "refused": false
      }
     ],
     "sp": 12,
     "cash": 998,
     "verdict": "12 SP, with 7 to stay and 24 to rise: he stays at SL 7"
    }
   ],
   "duels": [],
   "orders": [
    "every month: week 1: toady Fitzbluster; carouse",
    "every month: week 2: if mistress then club; carouse; with mistress else court Ellen",
    "every month: week 3: club; carouse; gamble 3 x 100 cut 5",
    "every month: week 4: if not mistress then bawdyhouse; company else visit mistress",
    "August: week 3: stand Much Dithering; spend 300"
   ],
   "set_aside": [],
   "in_force": [
    "duel rapier: lunge; surrender 58; quarter yes",
    "front normal",
    "conspicuous no"
   ],
   "next_turn": "Autumn 1631",
   "prospects": {
    "Status": "He needs 7 SP a month to stay at SL 7, and 24 to rise. He starts with 8 (Member of The Tankard 4, Ellen 4). A month without female company is -2.",
    "Money": "A month in town brings 114 (Allowance 110, Ellen 4) and costs 29 (Member of The Tankard 15, Support 14). He can borrow 700.",
    "Favours": "class 2, from Ellen",
    "Clubs": "The Bag o’ Nails (10 a month, 3 SP), The Nonesuch (5 a month, 2 SP)",
    "Courting": "Bess 3+ for 18, Clemency 4+ for 30, Dorcas 4+ for 24, Faith 5+ for 36, Griselda 5+ for 33, Isobel 6+ for 39, Jemima 3+ for 21, Kezia 4+ for 30, Moll 3+ for 21 (Yardarm’s), Nan 3+ for 15, Oriana 5+ for 36 (Fitzbluster’s), Prudence 4+ for 27",
    "Joining": "KLG 5+ (horse 100), RSG 4+ (horse 100), QOG 4+ (horse 100), RD 3+ (horse 100), HAC 3+, RMLI 3+, Buffs 2+, WF 2+, LTB 1+, RMF 1+, BR 1+, HMS Imperturbable 4+, HMS Impudence 3+, HMS Afterthought 3+"
   }
  },
  "Lucinda": {
   "name": "Rafe Lackland",
   "birth": "",
   "row": {
    "seat": "Lucinda",
    "name": "Lackland",
    "origin": "IC",
    "cells": {
     "sl": "3",
     "str": "15",
     "con": "13",
     "end": "195",
     "expertise": "8",
     "ma": "6",
     "regiment": "Pvt/RMF",
     "mistress": "–",
     "club": "Non",
     "cash": "186",
     "favours": "–"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "£",
   "opening_cash": 120,
   "months": [
    {
     "title": "July 1631",
     "lines": [
      {
       "when": "First",
       "text": "Leaves for the Low Countries",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 2,
       "refused": false
      }
     ],
     "sp": 0,
     "cash": 142,
     "verdict": ""
    },
    {
     "title": "August 1631",
     "lines": [
      {
       "when": "Last",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 2,
       "refused": false
      }
     ],
     "sp": 0,
     "cash": 164,
     "verdict": ""
    },
    {
     "title": "September 1631",
     "lines": [
      {
       "when": "Last",
       "text": "Battle of the army (led with MA 1)",
       "dice": "1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Siege: result 6 (1 is best, 6 worst)",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Battle of the Irish brigade (led with MA 1)",
       "dice": "3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Siege: result 5 (1 is best, 6 worst)",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Battle of the RMF (led with MA 1)",
       "dice": "6",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Siege: result 3 (1 is best, 6 worst)",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Death (on 11)",
       "dice": "1 5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Mention (on 13)",
       "dice": "4 6",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Promotion (on 12)",
       "dice": "6 5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Plunder (on 10)",
       "dice": "2 3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Exposure as a poltroon (needs 12, with +1 to the roll)",
       "dice": "5 5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 2,
       "refused": false
      },
      {
       "when": "",
       "text": "Comes home",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 0,
     "cash": 186,
     "verdict": ""
    }
   ],
   "duels": [],
   "orders": [
    "July: front poltroon 11"
   ],
   "set_aside": [],
   "in_force": [
    "duel rapier: lunge; surrender 97; quarter yes",
    "front poltroon 11",
    "conspicuous no"
   ],
   "next_turn": "Autumn 1631",
   "prospects": {
    "Status": "He needs 3 SP a month to stay at SL 3, and 12 to rise. He starts with 5 (Mentions 3, Member of The Nonesuch 2). A month without female company is -2.",
    "Money": "A month in town brings 22 (Allowance 20, Pay 2) and costs 11 (Member of The Nonesuch 5, Support 6). He can borrow 200.",
    "Debts": "110 to the moneylender, due by the end of November 1631",
    "Duty": "2 weeks a month.",
    "Courting": "Bess 4+ for 18, Dorcas 5+ for 24, Ellen 6+ for 27 (Scattergood’s), Jemima 5+ for 21, Moll 5+ for 21 (Yardarm’s), Nan 4+ for 15, Prudence 6+ for 27",
    "Promotion": "To Subaltern, at SL 0: “buy rank” for 50, given a vacancy."
   }
  }
 },
 "rolls": [
  [
   "Clementine",
   "July 1631 week 0: applying for Regimental Adjutant",
   6,
   [
    4
   ]
  ],
  [
   "Gustav",
   "July 1631 week 2: courting Ellen",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "July 1631 week 3: bet 1, the house",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "July 1631 week 3: bet 1, his own",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "July 1631 week 3: bet 2, the house",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "July 1631 week 3: bet 2, his own",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "July 1631 week 3: footpads",
   6,
   [
    4
   ]
  ],
  [
   "Gustav",
   "July 1631 week 3: bet 1, the house",
   6,
   [
    3
   ]
  ],
  [
   "Gustav",
   "July 1631 week 3: bet 1, his own",
   6,
   [
    5
   ]
  ],
  [
   "Gustav",
   "July 1631 week 3: bet 2, the house",
   6,
   [
    1
   ]
  ],
  [
   "Gustav",
   "July 1631 week 3: bet 2, his own",
   6,
   [
    1
   ]
  ],
  [
   "Gustav",
   "July 1631 week 3: bet 3, the house",
   6,
   [
    2
   ]
  ],
  [
   "Gustav",
   "July 1631 week 3: bet 3, his own",
   6,
   [
    5
   ]
  ],
  [
   "Gustav",
   "July 1631 week 4: footpads",
   6,
   [
    2
   ]
  ],
  [
   "Gustav",
   "August 1631 week 2: courting Ellen",
   6,
   [
    5
   ]
  ],
  [
   "Clementine",
   "August 1631 week 3: bet 1, the house",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "August 1631 week 3: bet 1, his own",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "August 1631 week 3: bet 2, the house",
   6,
   [
    3
   ]
  ],
  [
   "Clementine",
   "August 1631 week 3: bet 2, his own",
   6,
   [
    3
   ]
  ],
  [
   "Clementine",
   "August 1631 week 3: footpads",
   6,
   [
    3
   ]
  ],
  [
   "Gustav",
   "August 1631 week 3: the poll",
   6,
   [
    2,
    1
   ]
  ],
  [
   "Clementine",
   "September 1631 week 3: bet 1, the house",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "September 1631 week 3: bet 1, his own",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "September 1631 week 3: bet 2, the house",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "September 1631 week 3: bet 2, his own",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "September 1631 week 3: footpads",
   6,
   [
    3
   ]
  ],
  [
   "Gustav",
   "September 1631 week 3: bet 1, the house",
   6,
   [
    4
   ]
  ],
  [
   "Gustav",
   "September 1631 week 3: bet 1, his own",
   6,
   [
    2
   ]
  ],
  [
   "Gustav",
   "September 1631 week 3: bet 2, the house",
   6,
   [
    6
   ]
  ],
  [
   "Gustav",
   "September 1631 week 3: bet 3, the house",
   6,
   [
    4
   ]
  ],
  [
   "Gustav",
   "September 1631 week 3: bet 3, his own",
   6,
   [
    3
   ]
  ],
  [
   "the army in the Low Countries",
   "Summer 1631: mission",
   6,
   [
    4
   ]
  ],
  [
   "army commander",
   "name",
   18,
   [
    17
   ]
  ],
  [
   "army commander",
   "first: ability",
   6,
   [
    1
   ]
  ],
  [
   "army adjutant",
   "name",
   18,
   [
    8
   ]
  ],
  [
   "army adjutant",
   "first: ability",
   6,
   [
    2
   ]
  ],
  [
   "the Low Countries",
   "September 1631 week 5: battle of the army",
   6,
   [
    1
   ]
  ],
  [
   "Fleet brigade commander",
   "name",
   18,
   [
    1
   ]
  ],
  [
   "Fleet brigade commander",
   "first: ability",
   6,
   [
    5
   ]
  ],
  [
   "Fleet brigade adjutant",
   "name",
   18,
   [
    1
   ]
  ],
  [
   "Fleet brigade adjutant",
   "first: ability",
   6,
   [
    2
   ]
  ],
  [
   "the Low Countries",
   "September 1631 week 5: battle of the Fleet brigade",
   6,
   [
    3
   ]
  ],
  [
   "HMS Impudence commander",
   "name",
   18,
   [
    12
   ]
  ],
  [
   "HMS Impudence commander",
   "first: ability",
   6,
   [
    6
   ]
  ],
  [
   "HMS Impudence adjutant",
   "name",
   18,
   [
    14
   ]
  ],
  [
   "HMS Impudence adjutant",
   "first: ability",
   6,
   [
    2
   ]
  ],
  [
   "the Low Countries",
   "September 1631 week 5: battle of the HMS Impudence",
   6,
   [
    5
   ]
  ],
  [
   "Irish brigade commander",
   "name",
   18,
   [
    5
   ]
  ],
  [
   "Irish brigade commander",
   "first: ability",
   6,
   [
    1
   ]
  ],
  [
   "Irish brigade adjutant",
   "name",
   18,
   [
    17
   ]
  ],
  [
   "Irish brigade adjutant",
   "first: ability",
   6,
   [
    2
   ]
  ],
  [
   "the Low Countries",
   "September 1631 week 5: battle of the Irish brigade",
   6,
   [
    3
   ]
  ],
  [
   "RMF commander",
   "name",
   18,
   [
    17
   ]
  ],
  [
   "RMF commander",
   "first: ability",
   6,
   [
    2
   ]
  ],
  [
   "RMF adjutant",
   "name",
   18,
   [
    7
   ]
  ],
  [
   "RMF adjutant",
   "first: ability",
   6,
   [
    1
   ]
  ],
  [
   "the Low Countries",
   "September 1631 week 5: battle of the RMF",
   6,
   [
    6
   ]
  ],
  [
   "Fenella",
   "September 1631 week 5: death",
   6,
   [
    5,
    4
   ]
  ],
  [
   "Fenella",
   "September 1631 week 5: mention",
   6,
   [
    6,
    5
   ]
  ],
  [
   "Fenella",
   "September 1631 week 5: status a month",
   6,
   [
    3
   ]
  ],
  [
   "Fenella",
   "September 1631 week 5: promotion",
   6,
   [
    1,
    2
   ]
  ],
  [
   "Fenella",
   "September 1631 week 5: plunder",
   6,
   [
    6,
    6
   ]
  ],
  [
   "Fenella",
   "September 1631 week 5: its worth",
   6,
   [
    4,
    4,
    5,
    6
   ]
  ],
  [
   "Lucinda",
   "September 1631 week 5: death",
   6,
   [
    1,
    5
   ]
  ],
  [
   "Lucinda",
   "September 1631 week 5: mention",
   6,
   [
    4,
    6
   ]
  ],
  [
   "Lucinda",
   "September 1631 week 5: promotion",
   6,
   [
    6,
    5
   ]
  ],
  [
   "Lucinda",
   "September 1631 week 5: plunder",
   6,
   [
    2,
    3
   ]
  ],
  [
   "Lucinda",
   "September 1631 week 5: exposure as a poltroon",
   6,
   [
    5,
    5
   ]
  ]
 ],
 "dice_fingerprint": "2545732ae2cb0cfa6b79e9c68b737d9581c7e751d1dadca06d58a3955b4c3190",
 "orders": {
  "clementine.txt": "30b1e2415489dc11b97a073911f892f1922dc09c620077ced8b8f0d21f1a1b94",
  "fenella.txt": "b5969442e9809a1b927d379130cf2b74b3c408d70a0a9fe432fe32df78a79932",
  "gustav.txt": "35c58dcb8d879bc8cdfc18b2118d8f9ac2de7e7baf07d609856e8ce93ea18aa2",
  "lucinda.txt": "626546299fce548fca870050f3d710b69c824efeada6ee759f6a9ce2ea90f9c3"
 }
}
