{
 "format": 1,
 "engine": "diplomacy",
 "title": "Spring 1902",
 "turns_played": 1,
 "state": {
  "year": 1902,
  "season": "spring",
  "phase": "retreat",
  "units": {
   "FRANCE": [
    "A MUN",
    "A TYR"
   ]
  },
  "centres": {
   "FRANCE": [
    "MAR",
    "PAR"
   ],
   "GERMANY": [
    "MUN"
   ]
  },
  "dislodged": {
   "GERMANY": [
    "A MUN"
   ]
  },
  "attackers": {
   "MUN": {
    "origin": "BUR",
    "by_convoy": false
   }
  },
  "standoffs": [],
  "winner": ""
 },
 "public": {
  "headlines": [
   "German army driven from Munich"
  ],
  "orders": [
   {
    "power": "France",
    "rows": [
     {
      "order": "A Bur-Mun",
      "result": "moves",
      "failed": false,
      "illegal": false,
      "dislodged": false,
      "ruled": false
     },
     {
      "order": "A Trl S A Bur-Mun",
      "result": "support given",
      "failed": false,
      "illegal": false,
      "dislodged": false,
      "ruled": false
     }
    ],
    "missed": false,
    "queries": 0
   },
   {
    "power": "Germany",
    "rows": [
     {
      "order": "A Mun H",
      "result": "dislodged by A Bur-Mun",
      "failed": true,
      "illegal": false,
      "dislodged": true,
      "ruled": false
     }
    ],
    "missed": true,
    "queries": 0
   }
  ],
  "rulings": [],
  "retreats": [
   {
    "power": "Germany",
    "unit": "A Mun",
    "options": [
     "Ber",
     "Boh",
     "Kie",
     "Ruh",
     "Sil"
    ]
   }
  ],
  "holdings": [
   {
    "power": "France",
    "units": [
     "A Mun",
     "A Trl"
    ],
    "centres": [
     "Mar",
     "Par"
    ],
    "gained": [],
    "lost": [],
    "adjustment": ""
   },
   {
    "power": "Germany",
    "units": [],
    "centres": [
     "Mun"
    ],
    "gained": [],
    "lost": [],
    "adjustment": ""
   }
  ],
  "neutral": [
   "Ank",
   "Bel",
   "Ber",
   "Bre",
   "Bud",
   "Bul",
   "Con",
   "Den",
   "Edi",
   "Gre",
   "Hol",
   "Kie",
   "Lon",
   "Lpl",
   "Mos",
   "Nap",
   "Nwy",
   "Por",
   "Rom",
   "Rum",
   "Ser",
   "Sev",
   "Smy",
   "Spa",
   "StP",
   "Swe",
   "Tri",
   "Tun",
   "Ven",
   "Vie",
   "War"
  ],
  "centres_changed": false,
  "press": [],
  "next_turn": "Spring 1902 retreats",
  "winner": ""
 },
 "private": {},
 "rolls": [],
 "dice_fingerprint": "",
 "orders": {
  "france.txt": "63ef52b6013670326e5004df59db4514f5c31627179c9b39e37c6bb730661824"
 }
}
