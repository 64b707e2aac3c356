{
 "format": 1,
 "engine": "engarde",
 "title": "Spring 1621",
 "turns_played": 1,
 "state": {
  "month": 19457,
  "characters": {
   "Ada": {
    "seat": "Ada",
    "name": "Lapanache",
    "full_name": "Aristide Lapanache",
    "sl": 15,
    "strength": 13,
    "constitution": 12,
    "endurance": 156,
    "expertise": 12.0,
    "ability": 6,
    "cash": 2158,
    "allowance": 100,
    "birth": "",
    "noble": true,
    "origin": "",
    "unnamed": false,
    "wounds": 0,
    "practice": {
     "sabre": 6.25
    },
    "skills": {
     "horsemanship": 2.0
    },
    "club": "Bothwell’s",
    "left_clubs": {},
    "mistress": "Roxane",
    "mistress_since": 19454,
    "lonely": 0,
    "favours": [
     {
      "grade": 4,
      "source": "season"
     },
     {
      "grade": 7,
      "source": "season"
     }
    ],
    "title": "Baron",
    "qualified": 1,
    "sp_owed": 0,
    "rank": "Brigadier-General",
    "brevet": true,
    "rank_until": null,
    "regiment": "",
    "tack": false,
    "rejections": 0,
    "mentions": [],
    "mentions_for_ever": 3,
    "service": null,
    "disgraced_until": null,
    "defaulted": false,
    "post": {
     "name": "Minister of Justice",
     "until": 19465,
     "unit": ""
    },
    "constituency": null,
    "waits": {},
    "charge": null,
    "investments": {
     "Commerce": 2000,
     "Arms": 1000
    },
    "calls": {},
    "duel": {
     "weapon": "sabre",
     "routines": [
      "furious-slash",
      "block",
      "slash"
     ],
     "surrender": 60,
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
   "Barnaby": {
    "seat": "Barnaby",
    "name": "Troisplumes",
    "full_name": "Honoré Troisplumes",
    "sl": 12,
    "strength": 9,
    "constitution": 14,
    "endurance": 126,
    "expertise": 11.0,
    "ability": 4,
    "cash": 961,
    "allowance": 50,
    "birth": "",
    "noble": true,
    "origin": "",
    "unnamed": false,
    "wounds": 4,
    "practice": {
     "rapier": 4.0
    },
    "skills": {},
    "club": "Hunter’s",
    "left_clubs": {},
    "mistress": "Delphine",
    "mistress_since": 19454,
    "lonely": 0,
    "favours": [
     {
      "grade": 4,
      "source": "mistress"
     },
     {
      "grade": 3,
      "source": "season"
     },
     {
      "grade": 7,
      "source": "season"
     }
    ],
    "title": "Knight",
    "qualified": 0,
    "sp_owed": 0,
    "rank": "Major",
    "brevet": false,
    "rank_until": null,
    "regiment": "KM",
    "tack": false,
    "rejections": 0,
    "mentions": [],
    "mentions_for_ever": 2,
    "service": null,
    "disgraced_until": null,
    "defaulted": false,
    "post": {
     "name": "Commissioner of Public Safety",
     "until": 19461,
     "unit": ""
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
   "Dmitri": {
    "seat": "Dmitri",
    "name": "Rodomont",
    "full_name": "César Rodomont",
    "sl": 9,
    "strength": 16,
    "constitution": 11,
    "endurance": 176,
    "expertise": 13.0,
    "ability": 2,
    "cash": 1228,
    "allowance": 125,
    "birth": "",
    "noble": false,
    "origin": "",
    "unnamed": false,
    "wounds": 0,
    "practice": {
     "rapier": 5.5
    },
    "skills": {},
    "club": "Hunter’s",
    "left_clubs": {},
    "mistress": "",
    "mistress_since": 0,
    "lonely": 0,
    "favours": [
     {
      "grade": 1,
      "source": "season"
     }
    ],
    "title": "",
    "qualified": 0,
    "sp_owed": 0,
    "rank": "Major",
    "brevet": false,
    "rank_until": null,
    "regiment": "CG",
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
     "weapon": "rapier",
     "routines": [
      "lunge",
      "parry",
      "furious-lunge"
     ],
     "surrender": 70,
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
   "Émile": {
    "seat": "Émile",
    "name": "Jolicœur",
    "full_name": "Valère Jolicœur",
    "sl": 8,
    "strength": 11,
    "constitution": 10,
    "endurance": 110,
    "expertise": 15.0,
    "ability": 3,
    "cash": 427,
    "allowance": 50,
    "birth": "",
    "noble": false,
    "origin": "",
    "unnamed": false,
    "wounds": 0,
    "practice": {
     "sabre": 1.75
    },
    "skills": {
     "horsemanship": 0.75
    },
    "club": "The Blue Gables",
    "left_clubs": {},
    "mistress": "Odile",
    "mistress_since": 19454,
    "lonely": 0,
    "favours": [
     {
      "grade": 2,
      "source": "mistress"
     },
     {
      "grade": 3,
      "source": "mistress"
     },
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
    "regiment": "DG",
    "tack": true,
    "rejections": 0,
    "mentions": [],
    "mentions_for_ever": 0,
    "service": null,
    "disgraced_until": null,
    "defaulted": false,
    "post": {
     "name": "Regimental Adjutant",
     "until": 19459,
     "unit": "DG"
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
    "conspicuous": false,
    "bravery": null,
    "poltroon": null,
    "heir": "",
    "standing": [],
    "reserve": []
   },
   "Imogen": {
    "seat": "Imogen",
    "name": "Quiproquo",
    "full_name": "Blaise Quiproquo",
    "sl": 6,
    "strength": 12,
    "constitution": 13,
    "endurance": 156,
    "expertise": 9.0,
    "ability": 5,
    "cash": 201,
    "allowance": 20,
    "birth": "",
    "noble": false,
    "origin": "",
    "unnamed": false,
    "wounds": 0,
    "practice": {
     "sabre": 0.75
    },
    "skills": {},
    "club": "The Frog & Peach",
    "left_clubs": {},
    "mistress": "Ninon",
    "mistress_since": 19454,
    "lonely": 0,
    "favours": [
     {
      "grade": 1,
      "source": "mistress"
     }
    ],
    "title": "",
    "qualified": 0,
    "sp_owed": 0,
    "rank": "Subaltern",
    "brevet": false,
    "rank_until": null,
    "regiment": "GDMD",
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
    "conspicuous": true,
    "bravery": null,
    "poltroon": null,
    "heir": "",
    "standing": [],
    "reserve": []
   },
   "Jasper": {
    "seat": "Jasper",
    "name": "Sanssouci",
    "full_name": "Gaspard Sanssouci",
    "sl": 4,
    "strength": 14,
    "constitution": 9,
    "endurance": 126,
    "expertise": 10.0,
    "ability": 4,
    "cash": 118,
    "allowance": 5,
    "birth": "",
    "noble": false,
    "origin": "",
    "unnamed": false,
    "wounds": 0,
    "practice": {},
    "skills": {},
    "club": "",
    "left_clubs": {
     "Red Phillips": 19456
    },
    "mistress": "",
    "mistress_since": 0,
    "lonely": 1,
    "favours": [],
    "title": "",
    "qualified": 0,
    "sp_owed": 0,
    "rank": "Subaltern",
    "brevet": false,
    "rank_until": null,
    "regiment": "RM",
    "tack": false,
    "rejections": 0,
    "mentions": [],
    "mentions_for_ever": 0,
    "service": {
     "theatre": "the Marches",
     "until": 19456,
     "unit": "FR",
     "frontier": true
    },
    "disgraced_until": null,
    "defaulted": true,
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
    "bravery": 8,
    "poltroon": null,
    "heir": "Onésime Brisemiche",
    "standing": [],
    "reserve": []
   },
   "Kenji": {
    "seat": "Kenji",
    "name": "Fierabras",
    "full_name": "Prosper Fierabras",
    "sl": 3,
    "strength": 16,
    "constitution": 15,
    "endurance": 240,
    "expertise": 13.0,
    "ability": 5,
    "cash": 25,
    "allowance": 5,
    "birth": "second son of a small merchant",
    "noble": false,
    "origin": "",
    "unnamed": false,
    "wounds": 0,
    "practice": {},
    "skills": {},
    "club": "",
    "left_clubs": {},
    "mistress": "",
    "mistress_since": 0,
    "lonely": 0,
    "favours": [],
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
   }
  },
  "ladies": {
   "Amarante": {
    "sl": 14,
    "traits": "BW"
   },
   "Blandine": {
    "sl": 7,
    "traits": ""
   },
   "Clothilde": {
    "sl": 11,
    "traits": "I"
   },
   "Delphine": {
    "sl": 12,
    "traits": "BW"
   },
   "Eglantine": {
    "sl": 9,
    "traits": "B"
   },
   "Fanchon": {
    "sl": 8,
    "traits": "B"
   },
   "Gervaise": {
    "sl": 5,
    "traits": "W"
   },
   "Hortense": {
    "sl": 13,
    "traits": "IW"
   },
   "Isaure": {
    "sl": 17,
    "traits": "B"
   },
   "Jacinthe": {
    "sl": 10,
    "traits": ""
   },
   "Léonie": {
    "sl": 11,
    "traits": "BW"
   },
   "Mélisande": {
    "sl": 15,
    "traits": "I"
   },
   "Ninon": {
    "sl": 8,
    "traits": "W"
   },
   "Odile": {
    "sl": 9,
    "traits": "IW"
   },
   "Perpétue": {
    "sl": 6,
    "traits": "I"
   },
   "Roxane": {
    "sl": 16,
    "traits": "BIW"
   },
   "Sidonie": {
    "sl": 10,
    "traits": "B"
   },
   "Toinette": {
    "sl": 4,
    "traits": "B"
   },
   "Ursule": {
    "sl": 12,
    "traits": ""
   },
   "Victoire": {
    "sl": 13,
    "traits": "B"
   }
  },
  "debts": [
   {
    "debtor": "Jasper",
    "owed": 330,
    "principal": 300,
    "due": 19456,
    "creditor": "",
    "called": false
   },
   {
    "debtor": "Imogen",
    "owed": 220,
    "principal": 200,
    "due": 19458,
    "creditor": "",
    "called": false
   },
   {
    "debtor": "Émile",
    "owed": 300,
    "principal": 300,
    "due": 19457,
    "creditor": "Ada",
    "called": false
   }
  ],
  "causes": [],
  "challenges": [],
  "campaigns": [
   {
    "theatre": "Flanders",
    "brigades": [
     "4th Foot",
     "3rd Foot",
     "2nd Foot",
     "1st Foot",
     "Dragoon",
     "Heavy",
     "Horse Guards"
    ],
    "starts": 19457,
    "ends": 19459,
    "mission": ""
   }
  ],
  "last_war": null,
  "frontier_mission": "",
  "officers": {
   "FR commander": {
    "name": "d’Escarmouche",
    "ability": 3
   },
   "FR adjutant": {
    "name": "de Pertuisane",
    "ability": 4
   }
  },
  "ships": {},
  "open_posts": {},
  "rolled_posts": [],
  "departed": [],
  "unintroduced": [],
  "births": {},
  "changed": {
   "Ada": [],
   "Barnaby": [],
   "Dmitri": [
    "regiment"
   ],
   "Émile": [
    "mistress"
   ],
   "Imogen": [],
   "Jasper": [
    "regiment",
    "club"
   ],
   "Kenji": []
  },
  "phrases": {
   "took_office_headline": 1,
   "charged_headline": 1,
   "defaulted_headline": 1,
   "war_coming_headline": 1,
   "lead_court": 1,
   "took_office": 1,
   "no_title": 1,
   "denied": 1,
   "lead_law": 1,
   "charged": 1,
   "acquitted": 1,
   "lead_money": 1,
   "defaulted": 1,
   "invested": 1,
   "lead_war": 1,
   "unit_broke": 1,
   "war_coming": 1,
   "volunteered": 1,
   "promoted_in_field": 1,
   "lead_honour": 1,
   "whipped": 1,
   "lead_hearts": 1,
   "traded_up": 1,
   "rebuffed_again": 1,
   "lead_barracks": 1,
   "bought_rank": 1,
   "tack": 1,
   "lead_rest": 1,
   "newcomer": 1,
   "hosted": 1
  }
 },
 "public": {
  "next_turn": "Summer 1621",
  "money_heading": "Crowns",
  "roster": [
   {
    "seat": "Kenji",
    "name": "Fierabras",
    "origin": "",
    "cells": {
     "sl": "3",
     "str": "16",
     "con": "15",
     "end": "240",
     "expertise": "13",
     "ma": "5",
     "regiment": "–",
     "mistress": "–",
     "club": "–",
     "cash": "25",
     "favours": "–"
    },
    "skills_note": "",
    "investments_note": ""
   },
   {
    "seat": "Émile",
    "name": "Jolicœur",
    "origin": "",
    "cells": {
     "sl": "8",
     "str": "11",
     "con": "10",
     "end": "110",
     "expertise": "15+1.75s",
     "ma": "3",
     "regiment": "Capt/DG",
     "mistress": "O*",
     "club": "BG",
     "cash": "427",
     "favours": "1,1,2,3"
    },
    "skills_note": "1",
    "investments_note": ""
   },
   {
    "seat": "Ada",
    "name": "Lapanache",
    "origin": "",
    "cells": {
     "sl": "15",
     "str": "13",
     "con": "12",
     "end": "156",
     "expertise": "12+6.25s",
     "ma": "6",
     "regiment": "Bvt Brig Gen@",
     "mistress": "R",
     "club": "BW",
     "cash": "2,158",
     "favours": "4,7"
    },
    "skills_note": "2",
    "investments_note": "3"
   },
   {
    "seat": "Imogen",
    "name": "Quiproquo",
    "origin": "",
    "cells": {
     "sl": "6",
     "str": "12",
     "con": "13",
     "end": "156",
     "expertise": "9+0.75s",
     "ma": "5",
     "regiment": "Sub/GDMD",
     "mistress": "N",
     "club": "F&P",
     "cash": "201",
     "favours": "1"
    },
    "skills_note": "",
    "investments_note": ""
   },
   {
    "seat": "Dmitri",
    "name": "Rodomont",
    "origin": "",
    "cells": {
     "sl": "9",
     "str": "16",
     "con": "11",
     "end": "176",
     "expertise": "13+5.5r",
     "ma": "2",
     "regiment": "Maj/CG*",
     "mistress": "–",
     "club": "Hunt",
     "cash": "1,228",
     "favours": "1"
    },
    "skills_note": "",
    "investments_note": ""
   },
   {
    "seat": "Jasper",
    "name": "Sanssouci",
    "origin": "",
    "cells": {
     "sl": "4",
     "str": "14",
     "con": "9",
     "end": "126",
     "expertise": "10",
     "ma": "4",
     "regiment": "Pvt/FR*@",
     "mistress": "–",
     "club": "–*",
     "cash": "118",
     "favours": "–"
    },
    "skills_note": "",
    "investments_note": ""
   },
   {
    "seat": "Barnaby",
    "name": "Troisplumes",
    "origin": "",
    "cells": {
     "sl": "12",
     "str": "9",
     "con": "14",
     "end": "122@",
     "expertise": "11+4r",
     "ma": "4",
     "regiment": "Maj/KM",
     "mistress": "D",
     "club": "Hunt",
     "cash": "961",
     "favours": "3,4,7"
    },
    "skills_note": "",
    "investments_note": ""
   }
  ],
  "footnotes": [
   "0.75 H (horsemanship)",
   "2 H (horsemanship)",
   "2,000 in Commerce, 1,000 in Arms"
  ],
  "key": {
   "r": "rapier",
   "s": "sabre",
   "CG": "Cardinal’s Guard",
   "KM": "King’s Musketeers",
   "DG": "Dragoon Guards",
   "RM": "Royal Marines",
   "GDMD": "Grand Duke Max’s Dragoons",
   "FR": "Frontier Regiment",
   "BW": "Bothwell’s",
   "Hunt": "Hunter’s",
   "BG": "The Blue Gables",
   "F&P": "The Frog & Peach"
  },
  "titles": {
   "Knight": [
    "Troisplumes"
   ],
   "Baron": [
    "Lapanache"
   ],
   "Marquis": [],
   "Earl": [],
   "Viscount": [],
   "Count": [],
   "Duke": []
  },
  "mistresses": [
   {
    "name": "Amarante",
    "sl": 14,
    "traits": "BW",
    "kept": false
   },
   {
    "name": "Blandine",
    "sl": 7,
    "traits": "",
    "kept": false
   },
   {
    "name": "Clothilde",
    "sl": 11,
    "traits": "I",
    "kept": false
   },
   {
    "name": "Delphine",
    "sl": 12,
    "traits": "BW",
    "kept": true
   },
   {
    "name": "Eglantine",
    "sl": 9,
    "traits": "B",
    "kept": false
   },
   {
    "name": "Fanchon",
    "sl": 8,
    "traits": "B",
    "kept": false
   },
   {
    "name": "Gervaise",
    "sl": 5,
    "traits": "W",
    "kept": false
   },
   {
    "name": "Hortense",
    "sl": 13,
    "traits": "IW",
    "kept": false
   },
   {
    "name": "Isaure",
    "sl": 17,
    "traits": "B",
    "kept": false
   },
   {
    "name": "Jacinthe",
    "sl": 10,
    "traits": "",
    "kept": false
   },
   {
    "name": "Léonie",
    "sl": 11,
    "traits": "BW",
    "kept": false
   },
   {
    "name": "Mélisande",
    "sl": 15,
    "traits": "I",
    "kept": false
   },
   {
    "name": "Ninon",
    "sl": 8,
    "traits": "W",
    "kept": true
   },
   {
    "name": "Odile",
    "sl": 9,
    "traits": "IW",
    "kept": true
   },
   {
    "name": "Perpétue",
    "sl": 6,
    "traits": "I",
    "kept": false
   },
   {
    "name": "Roxane",
    "sl": 16,
    "traits": "BIW",
    "kept": true
   },
   {
    "name": "Sidonie",
    "sl": 10,
    "traits": "B",
    "kept": false
   },
   {
    "name": "Toinette",
    "sl": 4,
    "traits": "B",
    "kept": false
   },
   {
    "name": "Ursule",
    "sl": 12,
    "traits": "",
    "kept": false
   },
   {
    "name": "Victoire",
    "sl": 13,
    "traits": "B",
    "kept": false
   }
  ],
  "mentions": {
   "Lapanache": "3,3,3 (3)",
   "Troisplumes": "2,2,2 (2)"
  },
  "military": [
   {
    "name": "Jolicœur",
    "post": "Regimental Adjutant (DG)",
    "until": "Aug 1621"
   }
  ],
  "government": [
   {
    "name": "Lapanache",
    "post": "Minister of Justice",
    "until": "Feb 1622"
   },
   {
    "name": "Troisplumes",
    "post": "Commissioner of Public Safety",
    "until": "Oct 1621"
   }
  ],
  "debts": [
   {
    "name": "Sanssouci",
    "owed": 330,
    "due": "May 1621",
    "creditor": "the moneylender",
    "extendable": false
   },
   {
    "name": "Jolicœur",
    "owed": 300,
    "due": "Jun 1621",
    "creditor": "Lapanache",
    "extendable": true
   },
   {
    "name": "Quiproquo",
    "owed": 220,
    "due": "Jul 1621",
    "creditor": "the moneylender",
    "extendable": false
   }
  ],
  "proclamation": "By order of the King",
  "musters": [
   "For service in Flanders, from the first week of June 1621 to the end of August 1621: the 4th Foot, 3rd Foot, 2nd Foot, 1st Foot, Dragoon, Heavy and Horse Guards Brigades."
  ],
  "away": [
   "Sanssouci is in disgrace at the frontier until his debts are paid."
  ],
  "quarrels": [],
  "decrees": [
   "Troisplumes: +2 SP. For the best press of the season."
  ],
  "arrivals": [
   {
    "seat": "Kenji",
    "name": "Prosper Fierabras",
    "birth": "second son of a small merchant"
   }
  ],
  "missed": [],
  "gossip": {
   "paper": "Le Gossipe Parisienne",
   "headlines": [
    "Lapanache is Minister of Justice",
    "Rodomont arrested!",
    "Sanssouci ruined!",
    "Army ordered to Flanders"
   ],
   "paragraphs": [
    {
     "lead": "",
     "text": "The Hôtel de Bourgogne has reopened with a tragedy in which everybody dies, and the officers in the pit were heard to say that it was just like home."
    },
    {
     "lead": "Places and pensions",
     "text": "The seals of office have gone to Baron Lapanache, who is to be called Minister of Justice. There was talk of making Lapanache a Marquis, but the King was thinking of something else. M. Quiproquo would have made an excellent Aide to a Brigadier, he tells us."
    },
    {
     "lead": "The watch reports",
     "text": "The watch has come for Major Rodomont; the warrant says insulting a Musketeer's hat. The court has found Rodomont innocent of insulting a Musketeer's hat, though it looked twice."
    },
    {
     "lead": "Purses",
     "text": "M. Sanssouci owed 330 crowns and had it not. It is the frontier for him, and disgrace. Lapanache has put 1,000 crowns into Arms, on the advice of a man he met."
    },
    {
     "lead": "Dispatches",
     "text": "The Frontier Regiment left the field early, to avoid the crush. The drums are out: the army will march for Flanders in June. Tailors are asking for payment in advance. Sanssouci is trying the air of the Marches, which is mostly lead. He has stepped into a dead man’s boots, and finds that they are a Subaltern’s."
    },
    {
     "lead": "At first light",
     "text": "It is becoming a fixture: Rodomont met the Chevalier Troisplumes three times this season, with the same result."
    },
    {
     "lead": "The ladies",
     "text": "Captain Jolicœur has exchanged Fanchon for Mlle Odile. The first we knew of it was the crockery. Rodomont tried Amarante and Léonie, and was three times sent away; one admires the stamina."
    },
    {
     "lead": "From the mess",
     "text": "The Cardinal’s Guard must now salute Rodomont as Major. Jolicœur has bought a saddle with so much silver on it that the horse walks lame."
    },
    {
     "lead": "Also heard",
     "text": "We must make room for Prosper Fierabras, the second son of a small merchant, of whom nothing is yet known to his discredit. Lapanache has been entertaining Jolicœur and Quiproquo at Bothwell’s."
    }
   ]
  },
  "press": [
   [
    "Troisplumes",
    "The Commissioner reminds certain Guardsmen that the Bastille has vacancies at all ranks."
   ],
   [
    "Rodomont",
    "Captain Rodomont has seen the Commissioner's hat, and has nothing to add."
   ]
  ]
 },
 "private": {
  "Ada": {
   "name": "Aristide Lapanache",
   "birth": "",
   "row": {
    "seat": "Ada",
    "name": "Lapanache",
    "origin": "",
    "cells": {
     "sl": "15",
     "str": "13",
     "con": "12",
     "end": "156",
     "expertise": "12+6.25s",
     "ma": "6",
     "regiment": "Bvt Brig Gen@",
     "mistress": "R",
     "club": "BW",
     "cash": "2,158",
     "favours": "4,7"
    },
    "skills_note": "2",
    "investments_note": "3"
   },
   "money_heading": "Crowns",
   "opening_cash": 3120,
   "months": [
    {
     "title": "March 1621",
     "lines": [
      {
       "when": "First",
       "text": "Invests in Arms",
       "dice": "",
       "sp": 0,
       "cash": -1000,
       "refused": false
      },
      {
       "when": "",
       "text": "Spends favour 8, which moves the roll by 2",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Spends favour 7, which moves the roll by 1",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Applying for Minister of Justice (needs 6, with +3 to the roll)",
       "dice": "6",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Appointed Minister of Justice",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "A title (needs 6, with +2 to the roll)",
       "dice": "3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "At Bothwell’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Roxane is with him",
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
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Jolicœur",
       "dice": "",
       "sp": -1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Quiproquo",
       "dice": "",
       "sp": -2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Bothwell’s",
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
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 1: wins",
       "dice": "3 5",
       "sp": 1,
       "cash": 200,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: loses",
       "dice": "2 1",
       "sp": -1,
       "cash": -200,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 3: loses",
       "dice": "2 1",
       "sp": -1,
       "cash": -200,
       "refused": false
      },
      {
       "when": "",
       "text": "Seen to stake 600",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "Practises sabre",
       "dice": "",
       "sp": 0,
       "cash": -15,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "At Bothwell’s",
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
       "cash": -15,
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
       "cash": 30,
       "refused": false
      },
      {
       "when": "",
       "text": "Salary",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Pension",
       "dice": "",
       "sp": 0,
       "cash": 10,
       "refused": false
      },
      {
       "when": "",
       "text": "Roxane",
       "dice": "",
       "sp": 3,
       "cash": 2,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Bothwell’s",
       "dice": "",
       "sp": 8,
       "cash": -30,
       "refused": false
      },
      {
       "when": "",
       "text": "Stable and groom",
       "dice": "",
       "sp": 0,
       "cash": -11,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -30,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Mentions",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Brigadier-General",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Minister of Justice",
       "dice": "",
       "sp": 12,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 38,
     "cash": 1966,
     "verdict": "38 SP, with 15 to stay and 48 to rise: he stays at SL 15"
    },
    {
     "title": "April 1621",
     "lines": [
      {
       "when": "Week 1",
       "text": "At Bothwell’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Roxane is with him",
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
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Jolicœur",
       "dice": "",
       "sp": -1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Quiproquo",
       "dice": "",
       "sp": -2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Bothwell’s",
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
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 1: wins",
       "dice": "3 5",
       "sp": 1,
       "cash": 200,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: wins",
       "dice": "2 4",
       "sp": 1,
       "cash": 200,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 3: cuts",
       "dice": "6",
       "sp": -1,
       "cash": -100,
       "refused": false
      },
      {
       "when": "",
       "text": "Seen to stake 500",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "Practises sabre",
       "dice": "",
       "sp": 0,
       "cash": -15,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "At Bothwell’s",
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
       "cash": -15,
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
       "cash": 30,
       "refused": false
      },
      {
       "when": "",
       "text": "Salary",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Pension",
       "dice": "",
       "sp": 0,
       "cash": 10,
       "refused": false
      },
      {
       "when": "",
       "text": "Roxane",
       "dice": "",
       "sp": 3,
       "cash": 2,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Bothwell’s",
       "dice": "",
       "sp": 8,
       "cash": -30,
       "refused": false
      },
      {
       "when": "",
       "text": "Stable and groom",
       "dice": "",
       "sp": 0,
       "cash": -11,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -30,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Mentions",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Brigadier-General",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Minister of Justice",
       "dice": "",
       "sp": 12,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 37,
     "cash": 2312,
     "verdict": "37 SP, with 15 to stay and 48 to rise: he stays at SL 15"
    },
    {
     "title": "May 1621",
     "lines": [
      {
       "when": "First",
       "text": "Rodomont comes before his court",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "At Bothwell’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Roxane is with him",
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
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Jolicœur",
       "dice": "",
       "sp": -1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Host to Quiproquo",
       "dice": "",
       "sp": -2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Bothwell’s",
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
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 1: loses",
       "dice": "2 1",
       "sp": -1,
       "cash": -200,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: loses",
       "dice": "3 2",
       "sp": -1,
       "cash": -200,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 3: wins",
       "dice": "1 5",
       "sp": 1,
       "cash": 200,
       "refused": false
      },
      {
       "when": "",
       "text": "Seen to stake 600",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "Practises sabre",
       "dice": "",
       "sp": 0,
       "cash": -15,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "At Bothwell’s",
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
       "cash": -15,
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
       "cash": 30,
       "refused": false
      },
      {
       "when": "",
       "text": "Salary",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Pension",
       "dice": "",
       "sp": 0,
       "cash": 10,
       "refused": false
      },
      {
       "when": "",
       "text": "Roxane",
       "dice": "",
       "sp": 3,
       "cash": 2,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Bothwell’s",
       "dice": "",
       "sp": 8,
       "cash": -30,
       "refused": false
      },
      {
       "when": "",
       "text": "Stable and groom",
       "dice": "",
       "sp": 0,
       "cash": -11,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -30,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -15,
       "refused": false
      },
      {
       "when": "",
       "text": "Mentions",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Brigadier-General",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Minister of Justice",
       "dice": "",
       "sp": 12,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 35,
     "cash": 2158,
     "verdict": "35 SP, with 15 to stay and 48 to rise: he stays at SL 15"
    }
   ],
   "duels": [],
   "orders": [
    "duel sabre: furious-slash, block, slash; surrender 60; quarter yes",
    "every month: week 1: club; guests Jolicœur, Quiproquo; carouse; with mistress",
    "every month: week 2: club; carouse; gamble 3 x 200 cut 5",
    "every month: week 3: practice sabre",
    "every month: week 4: club; carouse",
    "March: conspicuous yes",
    "March: apply Minister of Justice; favour 8; favour 7",
    "March: invest Arms 1000"
   ],
   "set_aside": [],
   "in_force": [
    "duel sabre: furious-slash, block, slash; surrender 60; quarter yes",
    "front normal",
    "conspicuous yes"
   ],
   "next_turn": "Summer 1621",
   "prospects": {
    "Status": "He needs 15 SP a month to stay at SL 15, and 48 to rise. He starts with 35 (Mentions 3, Conspicuous consumption 1, Member of Bothwell’s 8, Brigadier-General 8, Minister of Justice 12, Roxane 3). A month without female company is -2.",
    "Money": "A month in town brings 192 (Allowance 100, Pay 30, Salary 50, Pension 10, Roxane 2) and costs 86 (Member of Bothwell’s 30, Stable and groom 11, Support 30, Conspicuous consumption 15). He can borrow 1500.",
    "Favours": "class 4, this season; class 7, this season",
    "Clubs": "Hunter’s (20 a month, 6 SP), The Blue Gables (15 a month, 4 SP), The Frog & Peach (10 a month, 3 SP), Red Phillips (5 a month, 2 SP)",
    "Courting": "Amarante 3+ for 42, Blandine 2+ for 21, Clothilde 2+ for 33, Delphine 2+ for 36 (Troisplumes’s), Eglantine 2+ for 27, Fanchon 2+ for 24, Gervaise 2+ for 15, Hortense 3+ for 39, Isaure 4+ for 51, Jacinthe 2+ for 30, Léonie 2+ for 33, Mélisande 3+ for 45, Ninon 2+ for 24 (Quiproquo’s), Odile 2+ for 27 (Jolicœur’s), Perpétue 2+ for 18, Sidonie 2+ for 30, Toinette 2+ for 12, Ursule 2+ for 36, Victoire 3+ for 39",
    "Promotion": "To Brigadier-General, at SL 6: “apply for promotion”, on 5+.",
    "Posts": "Aide to the Field Marshal (5+, 10 SP; favours count from class 7), Brigade Commander (4+, 6 SP; favours count from class 7), Army Adjutant (5+, 8 SP; favours count from class 6), Aide to a General (5+, 6 SP; favours count from class 6), Division Adjutant (4+, 6 SP; favours count from class 5)",
    "Powers": "“convict” or “acquit”"
   }
  },
  "Barnaby": {
   "name": "Honoré Troisplumes",
   "birth": "",
   "row": {
    "seat": "Barnaby",
    "name": "Troisplumes",
    "origin": "",
    "cells": {
     "sl": "12",
     "str": "9",
     "con": "14",
     "end": "122@",
     "expertise": "11+4r",
     "ma": "4",
     "regiment": "Maj/KM",
     "mistress": "D",
     "club": "Hunt",
     "cash": "961",
     "favours": "3,4,7"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "Crowns",
   "opening_cash": 910,
   "months": [
    {
     "title": "March 1621",
     "lines": [
      {
       "when": "First",
       "text": "The gamemaster decrees +2 SP. For the best press of the season.",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "The gamemaster’s award",
       "dice": "",
       "sp": 2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Duel with Rodomont over the honour of the regiment",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Takes 64 in wounds, leaving END 62",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Loses to Rodomont",
       "dice": "",
       "sp": -2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises rapier",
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
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Salary",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Hunter’s",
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
       "cash": -11,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -24,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Mentions",
       "dice": "",
       "sp": 2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Major",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Commissioner of Public Safety",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine",
       "dice": "",
       "sp": 2,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 28,
     "cash": 927,
     "verdict": "28 SP, with 12 to stay and 39 to rise: he stays at SL 12"
    },
    {
     "title": "April 1621",
     "lines": [
      {
       "when": "Week 1",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Duel with Rodomont over the honour of the regiment",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Takes 64 in wounds, leaving END 62",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Loses to Rodomont",
       "dice": "",
       "sp": -2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "An arrest (needs 3)",
       "dice": "5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises rapier",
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
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Salary",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Hunter’s",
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
       "cash": -11,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -24,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Mentions",
       "dice": "",
       "sp": 2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Major",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Commissioner of Public Safety",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine",
       "dice": "",
       "sp": 2,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 26,
     "cash": 944,
     "verdict": "26 SP, with 12 to stay and 39 to rise: he stays at SL 12"
    },
    {
     "title": "May 1621",
     "lines": [
      {
       "when": "First",
       "text": "Rodomont is acquitted",
       "dice": "",
       "sp": -5,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Duel with Rodomont over the honour of the regiment",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Takes 64 in wounds, leaving END 62",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Loses to Rodomont",
       "dice": "",
       "sp": -2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At Hunter’s",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine is with him",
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises rapier",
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
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Salary",
       "dice": "",
       "sp": 0,
       "cash": 50,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Hunter’s",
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
       "cash": -11,
       "refused": false
      },
      {
       "when": "",
       "text": "Support",
       "dice": "",
       "sp": 0,
       "cash": -24,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Mentions",
       "dice": "",
       "sp": 2,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Major",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Commissioner of Public Safety",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Delphine",
       "dice": "",
       "sp": 2,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 21,
     "cash": 961,
     "verdict": "21 SP, with 12 to stay and 39 to rise: he stays at SL 12"
    }
   ],
   "duels": [
    {
     "when": "March 1621, week 2",
     "sides": [
      {
       "name": "Troisplumes",
       "weapon": "rapier",
       "end": 126,
       "moves": [
        "X",
        "L",
        "X",
        "X",
        "L"
       ],
       "ends": [
        126,
        94,
        94,
        94,
        62
       ]
      },
      {
       "name": "Rodomont",
       "weapon": "rapier",
       "end": 176,
       "moves": [
        "X",
        "L",
        "X",
        "P",
        "L"
       ],
       "ends": [
        176,
        158,
        158,
        158,
        140
       ]
      }
     ]
    },
    {
     "when": "April 1621, week 2",
     "sides": [
      {
       "name": "Troisplumes",
       "weapon": "rapier",
       "end": 126,
       "moves": [
        "X",
        "L",
        "X",
        "X",
        "L"
       ],
       "ends": [
        126,
        94,
        94,
        94,
        62
       ]
      },
      {
       "name": "Rodomont",
       "weapon": "rapier",
       "end": 176,
       "moves": [
        "X",
        "L",
        "X",
        "P",
        "L"
       ],
       "ends": [
        176,
        158,
        158,
        158,
        140
       ]
      }
     ]
    },
    {
     "when": "May 1621, week 2",
     "sides": [
      {
       "name": "Troisplumes",
       "weapon": "rapier",
       "end": 126,
       "moves": [
        "X",
        "L",
        "X",
        "X",
        "L"
       ],
       "ends": [
        126,
        94,
        94,
        94,
        62
       ]
      },
      {
       "name": "Rodomont",
       "weapon": "rapier",
       "end": 176,
       "moves": [
        "X",
        "L",
        "X",
        "P",
        "L"
       ],
       "ends": [
        176,
        158,
        158,
        158,
        140
       ]
      }
     ]
    }
   ],
   "orders": [
    "every month: week 1: club; carouse; with mistress",
    "every month: week 2: club; carouse; with mistress",
    "every month: week 3: club; carouse; with mistress",
    "every month: week 4: practice rapier",
    "March: conspicuous yes",
    "April: arrest Rodomont week 3 charge insulting a Musketeer's hat"
   ],
   "set_aside": [],
   "in_force": [
    "duel rapier: lunge; surrender 63; quarter yes",
    "front normal",
    "conspicuous yes"
   ],
   "next_turn": "Summer 1621",
   "prospects": {
    "Status": "He needs 12 SP a month to stay at SL 12, and 39 to rise. He starts with 25 (Mentions 2, Conspicuous consumption 1, Member of Hunter’s 6, Major 8, Commissioner of Public Safety 6, Delphine 2). A month without female company is -2.",
    "Money": "A month in town brings 120 (Allowance 50, Pay 20, Salary 50) and costs 67 (Member of Hunter’s 20, Stable and groom 11, Support 24, Conspicuous consumption 12). He can borrow 1200.",
    "Favours": "class 4, from Delphine; class 3, this season; class 7, this season",
    "Clubs": "Bothwell’s (30 a month, 8 SP), The Blue Gables (15 a month, 4 SP), The Frog & Peach (10 a month, 3 SP), Red Phillips (5 a month, 2 SP)",
    "Courting": "Amarante 4+ for 42, Blandine 2+ for 21, Clothilde 3+ for 33, Eglantine 2+ for 27, Fanchon 2+ for 24, Gervaise 2+ for 15, Hortense 4+ for 39, Isaure 5+ for 51, Jacinthe 3+ for 30, Léonie 3+ for 33, Mélisande 4+ for 45, Ninon 2+ for 24 (Quiproquo’s), Odile 2+ for 27 (Jolicœur’s), Perpétue 2+ for 18, Roxane 5+ for 48 (Lapanache’s), Sidonie 3+ for 30, Toinette 2+ for 12, Ursule 3+ for 36, Victoire 4+ for 39",
    "Promotion": "To Lt-Colonel, at SL 10: “buy rank” for 180, given a vacancy.",
    "Posts": "Aide to a General (5+, 6 SP; favours count from class 6), Brigade Major (4+, 4 SP; favours count from class 4), Aide to a Brigadier (4+, 3 SP; favours count from class 4), Regimental Adjutant (3+, 3 SP; favours count from class 3)",
    "Powers": "“arrest” once a season"
   }
  },
  "Dmitri": {
   "name": "César Rodomont",
   "birth": "",
   "row": {
    "seat": "Dmitri",
    "name": "Rodomont",
    "origin": "",
    "cells": {
     "sl": "9",
     "str": "16",
     "con": "11",
     "end": "176",
     "expertise": "13+5.5r",
     "ma": "2",
     "regiment": "Maj/CG*",
     "mistress": "–",
     "club": "Hunt",
     "cash": "1,228",
     "favours": "1"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "Crowns",
   "opening_cash": 1480,
   "months": [
    {
     "title": "March 1621",
     "lines": [
      {
       "when": "First",
       "text": "A vacancy for a Major (needs 4)",
       "dice": "6",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Buys the rank of Major",
       "dice": "",
       "sp": 0,
       "cash": -360,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "Courts Amarante",
       "dice": "",
       "sp": 0,
       "cash": -42,
       "refused": false
      },
      {
       "when": "",
       "text": "“gifts 2”: she is too rich to care, so he keeps them",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": true
      },
      {
       "when": "",
       "text": "Courting Amarante (needs 5)",
       "dice": "1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Amarante refuses him",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Hunter’s",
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
       "text": "Bet 1: cuts",
       "dice": "6",
       "sp": -1,
       "cash": -50,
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
       "text": "Bet 3: cuts",
       "dice": "5",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 4: wins",
       "dice": "3 5",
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
       "when": "",
       "text": "Duel with Troisplumes over the honour of the regiment",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Takes 36 in wounds, leaving END 140",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Beats Troisplumes",
       "dice": "",
       "sp": 5,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "“if mistress”: no",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "At a bawdyhouse, carrying 9",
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
       "cash": -9,
       "refused": false
      },
      {
       "when": "",
       "text": "Footpads (they strike on 6)",
       "dice": "5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises rapier",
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
       "cash": 125,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Hunter’s",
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
       "cash": -11,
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
       "text": "Major",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 20,
     "cash": 1047,
     "verdict": "20 SP, with 9 to stay and 30 to rise: he stays at SL 9"
    },
    {
     "title": "April 1621",
     "lines": [
      {
       "when": "Week 1",
       "text": "“if not mistress”: yes",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Courts Léonie",
       "dice": "",
       "sp": 0,
       "cash": -33,
       "refused": false
      },
      {
       "when": "",
       "text": "“gifts 1”: she is too rich to care, so he keeps them",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": true
      },
      {
       "when": "",
       "text": "Courting Léonie (needs 4)",
       "dice": "2",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Léonie refuses him",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Hunter’s",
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
       "text": "Bet 1: cuts",
       "dice": "5",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: wins",
       "dice": "1 6",
       "sp": 1,
       "cash": 100,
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
       "text": "Bet 4: loses",
       "dice": "4 2",
       "sp": -1,
       "cash": -100,
       "refused": false
      },
      {
       "when": "",
       "text": "Seen to stake 350",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Duel with Troisplumes over the honour of the regiment",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Takes 36 in wounds, leaving END 140",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Beats Troisplumes",
       "dice": "",
       "sp": 5,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "“if mistress”: no",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "An arrest (needs 3)",
       "dice": "5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Arrested for insulting a Musketeer's hat",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "In prison, so any order for this week lapses",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "In prison, so any order for this week lapses",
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
       "cash": 125,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Hunter’s",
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
       "cash": -11,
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
       "text": "Major",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 20,
     "cash": 942,
     "verdict": "20 SP, with 9 to stay and 30 to rise: he stays at SL 9"
    },
    {
     "title": "May 1621",
     "lines": [
      {
       "when": "First",
       "text": "Conviction (needs 4)",
       "dice": "2",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Acquitted",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "“if not mistress”: yes",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Courts Léonie",
       "dice": "",
       "sp": 0,
       "cash": -33,
       "refused": false
      },
      {
       "when": "",
       "text": "“gifts 1”: she is too rich to care, so he keeps them",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": true
      },
      {
       "when": "",
       "text": "Courting Léonie (needs 4)",
       "dice": "3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Léonie refuses him",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At Hunter’s",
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
       "text": "Bet 1: cuts",
       "dice": "5",
       "sp": -1,
       "cash": -50,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 2: wins",
       "dice": "1 5",
       "sp": 1,
       "cash": 100,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 3: wins",
       "dice": "2 3",
       "sp": 1,
       "cash": 100,
       "refused": false
      },
      {
       "when": "",
       "text": "Bet 4: wins",
       "dice": "1 4",
       "sp": 1,
       "cash": 100,
       "refused": false
      },
      {
       "when": "",
       "text": "Seen to stake 350",
       "dice": "",
       "sp": 1,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Duel with Troisplumes over the honour of the regiment",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Takes 36 in wounds, leaving END 140",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Beats Troisplumes",
       "dice": "",
       "sp": 5,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "“if mistress”: no",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "At a bawdyhouse, carrying 9",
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
       "cash": -9,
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
       "when": "Week 4",
       "text": "Practises rapier",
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
       "cash": 125,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 20,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of Hunter’s",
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
       "cash": -11,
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
       "text": "Major",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 24,
     "cash": 1228,
     "verdict": "24 SP, with 9 to stay and 30 to rise: he stays at SL 9"
    }
   ],
   "duels": [
    {
     "when": "March 1621, week 2",
     "sides": [
      {
       "name": "Troisplumes",
       "weapon": "rapier",
       "end": 126,
       "moves": [
        "X",
        "L",
        "X",
        "X",
        "L"
       ],
       "ends": [
        126,
        94,
        94,
        94,
        62
       ]
      },
      {
       "name": "Rodomont",
       "weapon": "rapier",
       "end": 176,
       "moves": [
        "X",
        "L",
        "X",
        "P",
        "L"
       ],
       "ends": [
        176,
        158,
        158,
        158,
        140
       ]
      }
     ]
    },
    {
     "when": "April 1621, week 2",
     "sides": [
      {
       "name": "Troisplumes",
       "weapon": "rapier",
       "end": 126,
       "moves": [
        "X",
        "L",
        "X",
        "X",
        "L"
       ],
       "ends": [
        126,
        94,
        94,
        94,
        62
       ]
      },
      {
       "name": "Rodomont",
       "weapon": "rapier",
       "end": 176,
       "moves": [
        "X",
        "L",
        "X",
        "P",
        "L"
       ],
       "ends": [
        176,
        158,
        158,
        158,
        140
       ]
      }
     ]
    },
    {
     "when": "May 1621, week 2",
     "sides": [
      {
       "name": "Troisplumes",
       "weapon": "rapier",
       "end": 126,
       "moves": [
        "X",
        "L",
        "X",
        "X",
        "L"
       ],
       "ends": [
        126,
        94,
        94,
        94,
        62
       ]
      },
      {
       "name": "Rodomont",
       "weapon": "rapier",
       "end": 176,
       "moves": [
        "X",
        "L",
        "X",
        "P",
        "L"
       ],
       "ends": [
        176,
        158,
        158,
        158,
        140
       ]
      }
     ]
    }
   ],
   "orders": [
    "duel rapier: lunge, parry, furious-lunge; surrender 70; quarter yes",
    "every month: week 1: if not mistress then court Léonie; gifts 1 else visit mistress",
    "every month: week 2: club; carouse; gamble 4 x 100 cut 5",
    "every month: week 3: if mistress then club; carouse; with mistress else bawdyhouse; company",
    "every month: week 4: practice rapier",
    "March: conspicuous yes",
    "March: buy rank",
    "March: week 1: court Amarante; gifts 2"
   ],
   "set_aside": [],
   "in_force": [
    "duel rapier: lunge, parry, furious-lunge; surrender 70; quarter yes",
    "front normal",
    "conspicuous yes"
   ],
   "next_turn": "Summer 1621",
   "prospects": {
    "Status": "He needs 9 SP a month to stay at SL 9, and 30 to rise. He starts with 15 (Conspicuous consumption 1, Member of Hunter’s 6, Major 8). A month without female company is -2.",
    "Money": "A month in town brings 145 (Allowance 125, Pay 20) and costs 58 (Member of Hunter’s 20, Stable and groom 11, Support 18, Conspicuous consumption 9). He can borrow 900.",
    "Favours": "class 1, this season",
    "Clubs": "The Blue Gables (15 a month, 4 SP), The Frog & Peach (10 a month, 3 SP), Red Phillips (5 a month, 2 SP)",
    "Courting": "Amarante 5+ for 42, Blandine 3+ for 21, Clothilde 4+ for 33, Delphine 4+ for 36 (Troisplumes’s), Eglantine 3+ for 27, Fanchon 3+ for 24, Gervaise 2+ for 15, Hortense 5+ for 39, Jacinthe 4+ for 30, Léonie 4+ for 33, Mélisande 6+ for 45, Ninon 3+ for 24 (Quiproquo’s), Odile 3+ for 27 (Jolicœur’s), Perpétue 2+ for 18, Sidonie 4+ for 30, Toinette 2+ for 12, Ursule 4+ for 36, Victoire 5+ for 39",
    "Promotion": "To Lt-Colonel, at SL 10: “buy rank” for 180, given a vacancy.",
    "Posts": "Aide to a General (5+, 6 SP; favours count from class 6), Aide to a Brigadier (4+, 3 SP; favours count from class 4)"
   }
  },
  "Émile": {
   "name": "Valère Jolicœur",
   "birth": "",
   "row": {
    "seat": "Émile",
    "name": "Jolicœur",
    "origin": "",
    "cells": {
     "sl": "8",
     "str": "11",
     "con": "10",
     "end": "110",
     "expertise": "15+1.75s",
     "ma": "3",
     "regiment": "Capt/DG",
     "mistress": "O*",
     "club": "BG",
     "cash": "427",
     "favours": "1,1,2,3"
    },
    "skills_note": "1",
    "investments_note": ""
   },
   "money_heading": "Crowns",
   "opening_cash": 530,
   "months": [
    {
     "title": "March 1621",
     "lines": [
      {
       "when": "First",
       "text": "Finest tack",
       "dice": "",
       "sp": 0,
       "cash": -100,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "Guest of Lapanache at Bothwell’s",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -8,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At The Blue Gables",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Fanchon is with him",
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
       "cash": -8,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "Courts Odile",
       "dice": "",
       "sp": 0,
       "cash": -27,
       "refused": false
      },
      {
       "when": "",
       "text": "“gifts 1”: she is too rich to care, so he keeps them",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": true
      },
      {
       "when": "",
       "text": "Courting Odile (needs 4)",
       "dice": "6",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Odile is his",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises horsemanship",
       "dice": "",
       "sp": 0,
       "cash": -8,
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
       "cash": 16,
       "refused": false
      },
      {
       "when": "",
       "text": "Odile",
       "dice": "",
       "sp": 2,
       "cash": 2,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Blue Gables",
       "dice": "",
       "sp": 4,
       "cash": -15,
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
       "cash": -16,
       "refused": false
      },
      {
       "when": "",
       "text": "Finest tack",
       "dice": "",
       "sp": 1,
       "cash": 0,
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
     "sp": 24,
     "cash": 411,
     "verdict": "24 SP, with 8 to stay and 27 to rise: he stays at SL 8"
    },
    {
     "title": "April 1621",
     "lines": [
      {
       "when": "Week 1",
       "text": "Guest of Lapanache at Bothwell’s",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -8,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At The Blue Gables",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Odile is with him",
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
       "cash": -8,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "Visits Odile",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises horsemanship",
       "dice": "",
       "sp": 0,
       "cash": -8,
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
       "cash": 16,
       "refused": false
      },
      {
       "when": "",
       "text": "Odile",
       "dice": "",
       "sp": 2,
       "cash": 2,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Blue Gables",
       "dice": "",
       "sp": 4,
       "cash": -15,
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
       "cash": -16,
       "refused": false
      },
      {
       "when": "",
       "text": "Finest tack",
       "dice": "",
       "sp": 1,
       "cash": 0,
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
     "sp": 24,
     "cash": 419,
     "verdict": "24 SP, with 8 to stay and 27 to rise: he stays at SL 8"
    },
    {
     "title": "May 1621",
     "lines": [
      {
       "when": "First",
       "text": "“if cash >= 600”: no",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "Guest of Lapanache at Bothwell’s",
       "dice": "",
       "sp": 6,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -8,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "At The Blue Gables",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Odile is with him",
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
       "cash": -8,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "Visits Odile",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 4",
       "text": "Practises horsemanship",
       "dice": "",
       "sp": 0,
       "cash": -8,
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
       "cash": 16,
       "refused": false
      },
      {
       "when": "",
       "text": "Odile",
       "dice": "",
       "sp": 2,
       "cash": 2,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Blue Gables",
       "dice": "",
       "sp": 4,
       "cash": -15,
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
       "cash": -16,
       "refused": false
      },
      {
       "when": "",
       "text": "Finest tack",
       "dice": "",
       "sp": 1,
       "cash": 0,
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
     "sp": 24,
     "cash": 427,
     "verdict": "24 SP, with 8 to stay and 27 to rise: he stays at SL 8"
    }
   ],
   "duels": [],
   "orders": [
    "every month: week 1: toady Lapanache; carouse",
    "every month: week 2: club; carouse; with mistress",
    "every month: week 3: visit mistress",
    "every month: week 4: practice horsemanship",
    "March: buy tack",
    "March: week 3: court Odile; gifts 1",
    "May: if cash >= 600 then repay"
   ],
   "set_aside": [],
   "in_force": [
    "duel sabre: slash; surrender 55; quarter yes",
    "front normal",
    "conspicuous no"
   ],
   "next_turn": "Summer 1621",
   "prospects": {
    "Status": "He needs 8 SP a month to stay at SL 8, and 27 to rise. He starts with 16 (Finest tack 1, Member of The Blue Gables 4, Captain 6, Regimental Adjutant 3, Odile 2). A month without female company is -2.",
    "Money": "A month in town brings 68 (Allowance 50, Pay 16, Odile 2) and costs 36 (Member of The Blue Gables 15, Stable and groom 5, Support 16). He can borrow 800.",
    "Favours": "class 2, from Odile; class 3, from Odile; class 1, this season; class 1, this season",
    "Debts": "300 to Lapanache, callable from June 1621",
    "War": "His unit serves in Flanders from June.",
    "Clubs": "The Horse Guards (20 a month, 4 SP), The Frog & Peach (10 a month, 3 SP), Red Phillips (5 a month, 2 SP)",
    "Courting": "Amarante 6+ for 42, Blandine 3+ for 21, Clothilde 4+ for 33, Delphine 5+ for 36 (Troisplumes’s), Eglantine 4+ for 27, Fanchon 3+ for 24, Gervaise 2+ for 15, Hortense 5+ for 39, Jacinthe 4+ for 30, Léonie 4+ for 33, Ninon 3+ for 24 (Quiproquo’s), Perpétue 3+ for 18, Sidonie 4+ for 30, Toinette 2+ for 12, Ursule 5+ for 36, Victoire 5+ for 39",
    "Promotion": "To Major, at SL 8: “buy rank” for 350, given a vacancy.",
    "Posts": "Aide to a Brigadier (4+, 3 SP; favours count from class 4)"
   }
  },
  "Imogen": {
   "name": "Blaise Quiproquo",
   "birth": "",
   "row": {
    "seat": "Imogen",
    "name": "Quiproquo",
    "origin": "",
    "cells": {
     "sl": "6",
     "str": "12",
     "con": "13",
     "end": "156",
     "expertise": "9+0.75s",
     "ma": "5",
     "regiment": "Sub/GDMD",
     "mistress": "N",
     "club": "F&P",
     "cash": "201",
     "favours": "1"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "Crowns",
   "opening_cash": 240,
   "months": [
    {
     "title": "March 1621",
     "lines": [
      {
       "when": "First",
       "text": "Applying for Aide to a Brigadier (needs 4)",
       "dice": "2",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Refused the post; he may ask again in June 1621",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 1",
       "text": "Guest of Lapanache at Bothwell’s",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -6,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "On duty",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At The Frog & Peach",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Ninon is with him",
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
       "cash": -6,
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
       "cash": 20,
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
       "text": "Ninon",
       "dice": "",
       "sp": 3,
       "cash": 4,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Frog & Peach",
       "dice": "",
       "sp": 3,
       "cash": -10,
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -6,
       "refused": false
      },
      {
       "when": "",
       "text": "Subaltern",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 20,
     "cash": 227,
     "verdict": "20 SP, with 6 to stay and 21 to rise: he stays at SL 6"
    },
    {
     "title": "April 1621",
     "lines": [
      {
       "when": "Week 1",
       "text": "Guest of Lapanache at Bothwell’s",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -6,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "On duty",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At The Frog & Peach",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Ninon is with him",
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
       "cash": -6,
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
       "cash": 20,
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
       "text": "Ninon",
       "dice": "",
       "sp": 3,
       "cash": 4,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Frog & Peach",
       "dice": "",
       "sp": 3,
       "cash": -10,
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -6,
       "refused": false
      },
      {
       "when": "",
       "text": "Subaltern",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 20,
     "cash": 214,
     "verdict": "20 SP, with 6 to stay and 21 to rise: he stays at SL 6"
    },
    {
     "title": "May 1621",
     "lines": [
      {
       "when": "Week 1",
       "text": "Guest of Lapanache at Bothwell’s",
       "dice": "",
       "sp": 8,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Carousing",
       "dice": "",
       "sp": 1,
       "cash": -6,
       "refused": false
      },
      {
       "when": "Week 2",
       "text": "On duty",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Week 3",
       "text": "At The Frog & Peach",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Ninon is with him",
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
       "cash": -6,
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
       "cash": 20,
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
       "text": "Ninon",
       "dice": "",
       "sp": 3,
       "cash": 4,
       "refused": false
      },
      {
       "when": "",
       "text": "Member of The Frog & Peach",
       "dice": "",
       "sp": 3,
       "cash": -10,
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
       "cash": -12,
       "refused": false
      },
      {
       "when": "",
       "text": "Conspicuous consumption",
       "dice": "",
       "sp": 1,
       "cash": -6,
       "refused": false
      },
      {
       "when": "",
       "text": "Subaltern",
       "dice": "",
       "sp": 3,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 20,
     "cash": 201,
     "verdict": "20 SP, with 6 to stay and 21 to rise: he stays at SL 6"
    }
   ],
   "duels": [],
   "orders": [
    "every month: week 1: toady Lapanache; carouse",
    "every month: week 2: duty",
    "every month: week 3: club; guests all; carouse; with mistress",
    "every month: week 4: practice",
    "March: conspicuous yes",
    "March: apply Aide to a Brigadier"
   ],
   "set_aside": [],
   "in_force": [
    "duel sabre: slash; surrender 78; quarter yes",
    "front normal",
    "conspicuous yes"
   ],
   "next_turn": "Summer 1621",
   "prospects": {
    "Status": "He needs 6 SP a month to stay at SL 6, and 21 to rise. He starts with 10 (Conspicuous consumption 1, Member of The Frog & Peach 3, Subaltern 3, Ninon 3). A month without female company is -2.",
    "Money": "A month in town brings 32 (Allowance 20, Pay 8, Ninon 4) and costs 33 (Member of The Frog & Peach 10, Stable and groom 5, Support 12, Conspicuous consumption 6). He can borrow 400.",
    "Favours": "class 1, from Ninon",
    "Debts": "220 to the moneylender, due by the end of July 1621",
    "Duty": "1 week a month.",
    "War": "His unit serves in Flanders from June.",
    "Clubs": "Red Phillips (5 a month, 2 SP)",
    "Courting": "Blandine 4+ for 21, Clothilde 5+ for 33, Delphine 6+ for 36 (Troisplumes’s), Eglantine 4+ for 27, Fanchon 4+ for 24, Gervaise 3+ for 15, Jacinthe 5+ for 30, Léonie 5+ for 33, Odile 4+ for 27 (Jolicœur’s), Perpétue 3+ for 18, Sidonie 5+ for 30, Toinette 3+ for 12, Ursule 6+ for 36",
    "Promotion": "To Captain, at SL 4: “buy rank” for 100, given a vacancy.",
    "Posts": "Aide to a Brigadier (4+, 3 SP; favours count from class 4)"
   }
  },
  "Jasper": {
   "name": "Gaspard Sanssouci",
   "birth": "",
   "row": {
    "seat": "Jasper",
    "name": "Sanssouci",
    "origin": "",
    "cells": {
     "sl": "4",
     "str": "14",
     "con": "9",
     "end": "126",
     "expertise": "10",
     "ma": "4",
     "regiment": "Pvt/FR*@",
     "mistress": "–",
     "club": "–*",
     "cash": "118",
     "favours": "–"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "Crowns",
   "opening_cash": 95,
   "months": [
    {
     "title": "March 1621",
     "lines": [
      {
       "when": "First",
       "text": "Leaves for the Marches",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "Last",
       "text": "Battle of the FR (led with MA 3)",
       "dice": "2",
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
       "text": "Death (on 8)",
       "dice": "2 3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Mention (on 9)",
       "dice": "3 2",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Promotion (on 8)",
       "dice": "2 4",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 5,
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
     "cash": 102,
     "verdict": ""
    },
    {
     "title": "April 1621",
     "lines": [
      {
       "when": "Last",
       "text": "Battle of the FR (led with MA 3)",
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
       "text": "Death (on 8)",
       "dice": "5 1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Mention (on 9)",
       "dice": "4 1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Promotion (on 8)",
       "dice": "1 4",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 5,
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
     "cash": 109,
     "verdict": ""
    },
    {
     "title": "May 1621",
     "lines": [
      {
       "when": "Last",
       "text": "Battle of the FR (led with MA 3)",
       "dice": "5",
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
       "text": "Death (on 8)",
       "dice": "3 1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Mention (on 9)",
       "dice": "3 5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Promotion (on 8)",
       "dice": "5 5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Promoted to Subaltern",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Plunder (on 7)",
       "dice": "3 1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Allowance",
       "dice": "",
       "sp": 0,
       "cash": 5,
       "refused": false
      },
      {
       "when": "",
       "text": "Pay",
       "dice": "",
       "sp": 0,
       "cash": 4,
       "refused": false
      },
      {
       "when": "",
       "text": "Disgraced for an unpaid debt of 330",
       "dice": "",
       "sp": 0,
       "cash": 0,
       "refused": false
      }
     ],
     "sp": 0,
     "cash": 118,
     "verdict": ""
    }
   ],
   "duels": [],
   "orders": [
    "March: volunteer",
    "March: front bravery 8",
    "March: next character Onésime Brisemiche"
   ],
   "set_aside": [],
   "in_force": [
    "duel cutlass: slash; surrender 63; quarter yes",
    "front bravery 8",
    "conspicuous no",
    "next character Onésime Brisemiche"
   ],
   "next_turn": "Summer 1621",
   "prospects": {
    "Where": "He is in disgrace at the frontier until his debts are paid.",
    "Debts": "330 to the moneylender, due by the end of May 1621"
   }
  },
  "Kenji": {
   "name": "Prosper Fierabras",
   "birth": "second son of a small merchant",
   "row": {
    "seat": "Kenji",
    "name": "Fierabras",
    "origin": "",
    "cells": {
     "sl": "3",
     "str": "16",
     "con": "15",
     "end": "240",
     "expertise": "13",
     "ma": "5",
     "regiment": "–",
     "mistress": "–",
     "club": "–",
     "cash": "25",
     "favours": "–"
    },
    "skills_note": "",
    "investments_note": ""
   },
   "money_heading": "Crowns",
   "opening_cash": 0,
   "months": [
    {
     "title": "March 1621",
     "lines": [
      {
       "when": "First",
       "text": "Strength",
       "dice": "6 5 5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Constitution",
       "dice": "5 5 5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Expertise",
       "dice": "6 1 6",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Military ability",
       "dice": "5",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Class",
       "dice": "1",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Rank among brothers",
       "dice": "4",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Father’s position",
       "dice": "3",
       "sp": 0,
       "cash": 0,
       "refused": false
      },
      {
       "when": "",
       "text": "Séraphin Ventrebleu comes to town, second son of a small merchant",
       "dice": "",
       "sp": 0,
       "cash": 25,
       "refused": false
      }
     ],
     "sp": 0,
     "cash": 25,
     "verdict": ""
    }
   ],
   "duels": [],
   "orders": [
    "character Prosper Fierabras"
   ],
   "set_aside": [],
   "in_force": [
    "duel rapier: lunge; surrender 120; quarter yes",
    "front normal",
    "conspicuous no"
   ],
   "next_turn": "Summer 1621",
   "prospects": {
    "Status": "He needs 3 SP a month to stay at SL 3, and 12 to rise. He starts with nothing. A month without female company is -2.",
    "Money": "A month in town brings 5 (Allowance 5) and costs 6 (Support 6). He can borrow 300.",
    "Clubs": "Red Phillips (5 a month, 2 SP)",
    "Courting": "Blandine 5+ for 21, Eglantine 6+ for 27, Fanchon 5+ for 24, Gervaise 4+ for 15, Ninon 5+ for 24 (Quiproquo’s), Odile 6+ for 27 (Jolicœur’s), Perpétue 4+ for 18, Toinette 4+ for 12",
    "Joining": "CPC 5+ (horse 100), RM 5+, GDMD 5+ (horse 100), PM 4+, 13F 4+, PLLD 4+ (horse 100), 53F 3+, 27M 3+, 4A 3+, 69A 3+, GR 3+, FR 1+"
   }
  }
 },
 "rolls": [
  [
   "Kenji",
   "March 1621 week 0: strength",
   6,
   [
    6,
    5,
    5
   ]
  ],
  [
   "Kenji",
   "March 1621 week 0: constitution",
   6,
   [
    5,
    5,
    5
   ]
  ],
  [
   "Kenji",
   "March 1621 week 0: expertise",
   6,
   [
    6,
    1,
    6
   ]
  ],
  [
   "Kenji",
   "March 1621 week 0: military ability",
   6,
   [
    5
   ]
  ],
  [
   "Kenji",
   "March 1621 week 0: class",
   6,
   [
    1
   ]
  ],
  [
   "Kenji",
   "March 1621 week 0: rank among brothers",
   6,
   [
    4
   ]
  ],
  [
   "Kenji",
   "March 1621 week 0: father’s position",
   6,
   [
    3
   ]
  ],
  [
   "Kenji",
   "forename",
   22,
   [
    20
   ]
  ],
  [
   "Kenji",
   "surname",
   45,
   [
    30
   ]
  ],
  [
   "CG",
   "Spring 1621: a vacancy for a Major",
   6,
   [
    6
   ]
  ],
  [
   "Ada",
   "March 1621 week 0: applying for Minister of Justice",
   6,
   [
    6
   ]
  ],
  [
   "Ada",
   "March 1621 week 0: a title",
   6,
   [
    3
   ]
  ],
  [
   "Imogen",
   "March 1621 week 0: applying for Aide to a Brigadier",
   6,
   [
    2
   ]
  ],
  [
   "Dmitri",
   "March 1621 week 1: courting Amarante",
   6,
   [
    1
   ]
  ],
  [
   "Ada",
   "March 1621 week 2: bet 1, the house",
   6,
   [
    3
   ]
  ],
  [
   "Ada",
   "March 1621 week 2: bet 1, his own",
   6,
   [
    5
   ]
  ],
  [
   "Ada",
   "March 1621 week 2: bet 2, the house",
   6,
   [
    2
   ]
  ],
  [
   "Ada",
   "March 1621 week 2: bet 2, his own",
   6,
   [
    1
   ]
  ],
  [
   "Ada",
   "March 1621 week 2: bet 3, the house",
   6,
   [
    2
   ]
  ],
  [
   "Ada",
   "March 1621 week 2: bet 3, his own",
   6,
   [
    1
   ]
  ],
  [
   "Dmitri",
   "March 1621 week 2: bet 1, the house",
   6,
   [
    6
   ]
  ],
  [
   "Dmitri",
   "March 1621 week 2: bet 2, the house",
   6,
   [
    1
   ]
  ],
  [
   "Dmitri",
   "March 1621 week 2: bet 2, his own",
   6,
   [
    1
   ]
  ],
  [
   "Dmitri",
   "March 1621 week 2: bet 3, the house",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "March 1621 week 2: bet 4, the house",
   6,
   [
    3
   ]
  ],
  [
   "Dmitri",
   "March 1621 week 2: bet 4, his own",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "March 1621 week 3: footpads",
   6,
   [
    5
   ]
  ],
  [
   "Émile",
   "March 1621 week 3: courting Odile",
   6,
   [
    6
   ]
  ],
  [
   "the frontier",
   "Spring 1621: mission",
   6,
   [
    4
   ]
  ],
  [
   "FR commander",
   "name",
   20,
   [
    7
   ]
  ],
  [
   "FR commander",
   "first: ability",
   6,
   [
    3
   ]
  ],
  [
   "FR adjutant",
   "name",
   20,
   [
    15
   ]
  ],
  [
   "FR adjutant",
   "first: ability",
   6,
   [
    4
   ]
  ],
  [
   "the Marches",
   "March 1621 week 5: battle of the FR",
   6,
   [
    2
   ]
  ],
  [
   "Jasper",
   "March 1621 week 5: death",
   6,
   [
    2,
    3
   ]
  ],
  [
   "Jasper",
   "March 1621 week 5: mention",
   6,
   [
    3,
    2
   ]
  ],
  [
   "Jasper",
   "March 1621 week 5: promotion",
   6,
   [
    2,
    4
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 1: courting Léonie",
   6,
   [
    2
   ]
  ],
  [
   "Ada",
   "April 1621 week 2: bet 1, the house",
   6,
   [
    3
   ]
  ],
  [
   "Ada",
   "April 1621 week 2: bet 1, his own",
   6,
   [
    5
   ]
  ],
  [
   "Ada",
   "April 1621 week 2: bet 2, the house",
   6,
   [
    2
   ]
  ],
  [
   "Ada",
   "April 1621 week 2: bet 2, his own",
   6,
   [
    4
   ]
  ],
  [
   "Ada",
   "April 1621 week 2: bet 3, the house",
   6,
   [
    6
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 2: bet 1, the house",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 2: bet 2, the house",
   6,
   [
    1
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 2: bet 2, his own",
   6,
   [
    6
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 2: bet 3, the house",
   6,
   [
    4
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 2: bet 3, his own",
   6,
   [
    3
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 2: bet 4, the house",
   6,
   [
    4
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 2: bet 4, his own",
   6,
   [
    2
   ]
  ],
  [
   "Dmitri",
   "April 1621 week 3: an arrest",
   6,
   [
    5
   ]
  ],
  [
   "the Marches",
   "April 1621 week 5: battle of the FR",
   6,
   [
    1
   ]
  ],
  [
   "Jasper",
   "April 1621 week 5: death",
   6,
   [
    5,
    1
   ]
  ],
  [
   "Jasper",
   "April 1621 week 5: mention",
   6,
   [
    4,
    1
   ]
  ],
  [
   "Jasper",
   "April 1621 week 5: promotion",
   6,
   [
    1,
    4
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 0: conviction",
   6,
   [
    2
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 1: courting Léonie",
   6,
   [
    3
   ]
  ],
  [
   "Ada",
   "May 1621 week 2: bet 1, the house",
   6,
   [
    2
   ]
  ],
  [
   "Ada",
   "May 1621 week 2: bet 1, his own",
   6,
   [
    1
   ]
  ],
  [
   "Ada",
   "May 1621 week 2: bet 2, the house",
   6,
   [
    3
   ]
  ],
  [
   "Ada",
   "May 1621 week 2: bet 2, his own",
   6,
   [
    2
   ]
  ],
  [
   "Ada",
   "May 1621 week 2: bet 3, the house",
   6,
   [
    1
   ]
  ],
  [
   "Ada",
   "May 1621 week 2: bet 3, his own",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 2: bet 1, the house",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 2: bet 2, the house",
   6,
   [
    1
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 2: bet 2, his own",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 2: bet 3, the house",
   6,
   [
    2
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 2: bet 3, his own",
   6,
   [
    3
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 2: bet 4, the house",
   6,
   [
    1
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 2: bet 4, his own",
   6,
   [
    4
   ]
  ],
  [
   "Dmitri",
   "May 1621 week 3: footpads",
   6,
   [
    2
   ]
  ],
  [
   "the Marches",
   "May 1621 week 5: battle of the FR",
   6,
   [
    5
   ]
  ],
  [
   "Jasper",
   "May 1621 week 5: death",
   6,
   [
    3,
    1
   ]
  ],
  [
   "Jasper",
   "May 1621 week 5: mention",
   6,
   [
    3,
    5
   ]
  ],
  [
   "Jasper",
   "May 1621 week 5: promotion",
   6,
   [
    5,
    5
   ]
  ],
  [
   "Jasper",
   "May 1621 week 5: plunder",
   6,
   [
    3,
    1
   ]
  ],
  [
   "the army",
   "May 1621 week 5: brigades",
   6,
   [
    5
   ]
  ],
  [
   "the army",
   "theatre",
   7,
   [
    1
   ]
  ]
 ],
 "dice_fingerprint": "76e77f039483fa894cd5387d1909d5fd890b7c5fdf28eed05ad21725e690cf74",
 "orders": {
  "ada.txt": "ac3af78c9410561de1e3bb2efb6a48d2f78b2f480f51c17ccd5ea70691901edb",
  "barnaby.txt": "63c1380c71ca0c83f43592d7ba8fdac4de845dcd16689ae4969103a739f7bb08",
  "emile.txt": "68fee85028ad97bdd4c3963333e17d8305901e3845ba01e89e7959efb5dc127f",
  "imogen.txt": "8eff57cc5a16a0284b97d8ee3581120ec6e2b8af48ec8f98ced2f732dc55d7ef",
  "jasper.txt": "b1891d28f6dc89579091318b31f06de7f50da639ae6c656f91b8155c3e285cf4",
  "kenji.txt": "dad8ce736fbb108b3b09b5eaa57a600b26c1031462c6af10ae7a9ab465b845e2",
  "rodomont.txt": "addacf7fb0d231d6644cecc9d7af52d4a03d9901001f912208bb4d52c917d99c"
 }
}
