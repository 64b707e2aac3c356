{
 "format": 1,
 "engine": "nile",
 "title": "Spring 1854",
 "turns_played": 1,
 "state": {
  "first_month": 22251,
  "turn": 3,
  "atlas": {
   "lands": {
    "1": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "2": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "3": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "4": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "5": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "6": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "7": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "8": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "9": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "10": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "11": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "12": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "13": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "14": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "15": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "16": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "17": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "18": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "19": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "20": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "21": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "22": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "23": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "24": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "25": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "26": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "27": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "28": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "29": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "30": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "31": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "32": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "33": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "34": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "35": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "38": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "39": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "40": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "41": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "42": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "43": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "69": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "70": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "71": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "96": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "97": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "98": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "99": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "100": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "122": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "123": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "144": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "145": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "166": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "167": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "188": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "189": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "211": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "212": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "234": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "235": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "236": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "256": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "257": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "276": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "277": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "295": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "296": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "313": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "314": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "331": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "332": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "349": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "350": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "367": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "368": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "385": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "386": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "404": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "405": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "423": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "424": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "443": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "444": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "463": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "464": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "481": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "482": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "483": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "498": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "499": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "500": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "514": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "515": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "529": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "530": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "544": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "545": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "559": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "560": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "572": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "573": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "574": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "585": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "586": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "598": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "601": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "602": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "612": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "613": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "621": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "622": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "623": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "624": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "625": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "626": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "627": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "628": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "629": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "630": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "631": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "632": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "633": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "634": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "635": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "636": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "637": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "638": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "639": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "640": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "641": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "642": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "643": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "644": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "645": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "646": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "36": {
     "terrain": "mountain",
     "cataract": false,
     "waterfall": 0,
     "peak": 10500,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "37": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Nuer",
      "size": 2,
      "warriors": 48,
      "animals": ""
     }
    },
    "45": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Igala",
      "size": 2,
      "warriors": 54,
      "animals": ""
     }
    },
    "46": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "63": {
     "terrain": "mountain",
     "cataract": true,
     "waterfall": 120,
     "peak": 10200,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "64": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Nuer",
      "size": 2,
      "warriors": 54,
      "animals": ""
     }
    },
    "72": {
     "terrain": "jungle",
     "cataract": true,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "73": {
     "terrain": "veldt",
     "cataract": true,
     "waterfall": 80,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Igala",
      "size": 1,
      "warriors": 21,
      "animals": ""
     }
    },
    "90": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Anuak",
      "size": 2,
      "warriors": 24,
      "animals": ""
     }
    },
    "91": {
     "terrain": "veldt",
     "cataract": true,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Bari",
      "size": 3,
      "warriors": 84,
      "animals": ""
     }
    },
    "116": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Acholi",
      "size": 1,
      "warriors": 15,
      "animals": ""
     }
    },
    "237": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Kota",
      "size": 1,
      "warriors": 18,
      "animals": ""
     }
    },
    "238": {
     "terrain": "mountain",
     "cataract": true,
     "waterfall": 0,
     "peak": 14800,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "239": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Teke",
      "size": 3,
      "warriors": 96,
      "animals": ""
     }
    },
    "258": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "275": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Chagga",
      "size": 1,
      "warriors": 27,
      "animals": ""
     }
    },
    "278": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "294": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Gogo",
      "size": 2,
      "warriors": 54,
      "animals": ""
     }
    },
    "297": {
     "terrain": "desert",
     "cataract": true,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Yaka",
      "size": 2,
      "warriors": 30,
      "animals": "camels"
     }
    },
    "302": {
     "terrain": "mountain",
     "cataract": false,
     "waterfall": 0,
     "peak": 14800,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Pende",
      "size": 1,
      "warriors": 9,
      "animals": "horses"
     }
    },
    "312": {
     "terrain": "jungle/mountain",
     "cataract": true,
     "waterfall": 0,
     "peak": 12400,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Gogo",
      "size": 1,
      "warriors": 21,
      "animals": ""
     }
    },
    "319": {
     "terrain": "lake",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 4000,
     "people": null
    },
    "327": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Gogo",
      "size": 3,
      "warriors": 96,
      "animals": ""
     }
    },
    "328": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "329": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "330": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "335": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Pende",
      "size": 1,
      "warriors": 15,
      "animals": ""
     }
    },
    "336": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "342": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Fipa",
      "size": 2,
      "warriors": 54,
      "animals": ""
     }
    },
    "343": {
     "terrain": "jungle/mountain",
     "cataract": false,
     "waterfall": 0,
     "peak": 11200,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "344": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "347": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Gogo",
      "size": 3,
      "warriors": 84,
      "animals": ""
     }
    },
    "348": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "351": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "353": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "365": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "366": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Makonde",
      "size": 2,
      "warriors": 48,
      "animals": "horses"
     }
    },
    "369": {
     "terrain": "veldt",
     "cataract": true,
     "waterfall": 60,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Ovimbundu",
      "size": 1,
      "warriors": 21,
      "animals": ""
     }
    },
    "370": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Mbundu",
      "size": 2,
      "warriors": 42,
      "animals": ""
     }
    },
    "387": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Ovimbundu",
      "size": 1,
      "warriors": 12,
      "animals": ""
     }
    },
    "388": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Ovimbundu",
      "size": 1,
      "warriors": 33,
      "animals": "horses"
     }
    },
    "459": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Sena",
      "size": 2,
      "warriors": 36,
      "animals": ""
     }
    },
    "460": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Sena",
      "size": 2,
      "warriors": 42,
      "animals": ""
     }
    },
    "478": {
     "terrain": "desert",
     "cataract": true,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "479": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "480": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "540": {
     "terrain": "mountain",
     "cataract": false,
     "waterfall": 0,
     "peak": 13200,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "556": {
     "terrain": "jungle/mountain",
     "cataract": false,
     "waterfall": 0,
     "peak": 25000,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "562": {
     "terrain": "swamp",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "563": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Kgalagadi",
      "size": 1,
      "warriors": 15,
      "animals": ""
     }
    },
    "571": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Tsonga",
      "size": 3,
      "warriors": 96,
      "animals": ""
     }
    },
    "575": {
     "terrain": "desert",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "584": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "587": {
     "terrain": "desert",
     "cataract": true,
     "waterfall": 720,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "597": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Swazi",
      "size": 3,
      "warriors": 132,
      "animals": ""
     }
    },
    "611": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": null
    },
    "117": {
     "terrain": "veldt",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Acholi",
      "size": 1,
      "warriors": 33,
      "animals": "horses"
     }
    },
    "217": {
     "terrain": "jungle/swamp",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Bobangi",
      "size": 3,
      "warriors": 72,
      "animals": ""
     }
    },
    "139": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Bari",
      "size": 1,
      "warriors": 21,
      "animals": ""
     }
    },
    "352": {
     "terrain": "lake",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 6000,
     "people": null
    },
    "161": {
     "terrain": "jungle",
     "cataract": false,
     "waterfall": 0,
     "peak": 0,
     "oasis": false,
     "lake_area": 0,
     "people": {
      "name": "Acholi",
      "size": 1,
      "warriors": 18,
      "animals": ""
     }
    }
   },
   "inflows": {
    "0": [
     2,
     98,
     212,
     296,
     350,
     464,
     601,
     572,
     499,
     385,
     349,
     256
    ],
    "2": [
     5
    ],
    "5": [
     8
    ],
    "8": [
     11
    ],
    "11": [
     14
    ],
    "14": [
     36
    ],
    "98": [
     73
    ],
    "212": [
     213
    ],
    "296": [
     297
    ],
    "350": [
     351
    ],
    "464": [
     465
    ],
    "601": [
     587
    ],
    "572": [
     558
    ],
    "499": [
     480
    ],
    "385": [
     384
    ],
    "349": [
     348
    ],
    "256": [
     233
    ],
    "46": [
     74
    ],
    "72": [
     45,
     44
    ],
    "90": [
     116,
     89
    ],
    "116": [
     117
    ],
    "239": [
     217
    ],
    "347": [
     330,
     329
    ],
    "369": [
     352
    ],
    "459": [
     438
    ],
    "478": [
     459,
     496
    ],
    "563": [
     576
    ],
    "36": [
     37
    ],
    "45": [
     46
    ],
    "91": [
     63
    ],
    "37": [
     64
    ],
    "73": [
     72
    ],
    "63": [
     90
    ],
    "64": [
     91
    ],
    "258": [
     237
    ],
    "237": [
     238
    ],
    "238": [
     239
    ],
    "278": [
     258
    ],
    "297": [
     278
    ],
    "329": [
     312
    ],
    "346": [
     328
    ],
    "326": [
     343
    ],
    "365": [
     347
    ],
    "366": [
     365
    ],
    "348": [
     366
    ],
    "351": [
     369
    ],
    "480": [
     460
    ],
    "479": [
     478
    ],
    "460": [
     479
    ],
    "541": [
     540
    ],
    "575": [
     562
    ],
    "562": [
     563
    ],
    "587": [
     575
    ],
    "596": [
     611
    ],
    "117": [
     139,
     92
    ],
    "217": [
     193
    ],
    "139": [
     161
    ],
    "161": [
     140
    ]
   },
   "beds": {
    "Nile": [
     2,
     5,
     8,
     11,
     14,
     36,
     37,
     64,
     91,
     63,
     90,
     116,
     117,
     139,
     161,
     140,
     162,
     184,
     206,
     229
    ],
    "Niger": [
     98,
     73,
     72,
     45,
     46,
     74,
     75,
     76,
     77,
     78
    ],
    "Ogooué": [
     212,
     213,
     214,
     215,
     216
    ],
    "Congo": [
     296,
     297,
     278,
     258,
     237,
     238,
     239,
     217,
     193,
     171,
     149,
     128,
     106,
     81,
     54
    ],
    "Cuanza": [
     350,
     351,
     369,
     352
    ],
    "Cunene": [
     464,
     465,
     446,
     426,
     407,
     408
    ],
    "Orange": [
     601,
     587,
     575,
     562,
     563,
     576,
     577,
     564
    ],
    "Limpopo": [
     572,
     558,
     543,
     528,
     513,
     497
    ],
    "Zambezi": [
     499,
     480,
     460,
     479,
     478,
     459,
     438,
     437,
     417,
     397
    ],
    "Ruvuma": [
     385,
     384,
     383,
     382
    ],
    "Rufiji": [
     349,
     348,
     366,
     365
    ],
    "Tana": [
     256,
     233,
     232,
     231
    ]
   },
   "published": [
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    9,
    10,
    11,
    12,
    13,
    14,
    15,
    16,
    17,
    18,
    19,
    20,
    21,
    22,
    23,
    24,
    25,
    26,
    27,
    28,
    29,
    30,
    31,
    32,
    33,
    34,
    35,
    36,
    37,
    38,
    39,
    40,
    41,
    42,
    43,
    45,
    46,
    63,
    64,
    69,
    70,
    71,
    72,
    73,
    91,
    96,
    97,
    98,
    99,
    100,
    122,
    123,
    144,
    145,
    166,
    167,
    188,
    189,
    211,
    212,
    234,
    235,
    236,
    237,
    256,
    257,
    258,
    275,
    276,
    277,
    278,
    294,
    295,
    296,
    297,
    302,
    312,
    313,
    314,
    319,
    327,
    328,
    329,
    330,
    331,
    332,
    335,
    336,
    342,
    343,
    344,
    347,
    348,
    349,
    350,
    351,
    353,
    365,
    366,
    367,
    368,
    369,
    370,
    385,
    386,
    387,
    388,
    404,
    405,
    423,
    424,
    443,
    444,
    459,
    460,
    463,
    464,
    478,
    479,
    480,
    481,
    482,
    483,
    498,
    499,
    500,
    514,
    515,
    529,
    530,
    540,
    544,
    545,
    556,
    559,
    560,
    562,
    563,
    571,
    572,
    573,
    574,
    575,
    584,
    585,
    586,
    587,
    597,
    598,
    601,
    602,
    611,
    612,
    613,
    621,
    622,
    623,
    624,
    625,
    626,
    627,
    628,
    629,
    630,
    631,
    632,
    633,
    634,
    635,
    636,
    637,
    638,
    639,
    640,
    641,
    642,
    643,
    644,
    645,
    646
   ],
   "published_links": [
    2,
    5,
    8,
    11,
    14,
    36,
    37,
    44,
    45,
    46,
    63,
    64,
    72,
    73,
    74,
    90,
    91,
    98,
    212,
    213,
    233,
    237,
    238,
    256,
    258,
    278,
    296,
    297,
    312,
    328,
    329,
    330,
    343,
    347,
    348,
    349,
    350,
    351,
    352,
    365,
    366,
    369,
    384,
    385,
    438,
    459,
    460,
    464,
    465,
    478,
    479,
    480,
    496,
    499,
    540,
    558,
    562,
    563,
    572,
    575,
    576,
    587,
    601,
    611
   ]
  },
  "points": {
   "Clementine": 21,
   "Dmitri": 14,
   "Gustav": 23,
   "Kenji": 17,
   "Imogen": 0
  },
  "explorers": [
   {
    "seat": "Clementine",
    "name": "Lady Ottoline Marchbanks",
    "speciality": "Explorer",
    "nationality": "English",
    "syndicate": "the Tunbridge Wells Athenaeum",
    "traits": {
     "directional sense": 1,
     "diplomacy": -1
    },
    "fame": 2,
    "has_sailed": true,
    "hex": 161,
    "retreat": 139,
    "stores": {
     "askaris": 12,
     "bearers": 24,
     "guides": 1,
     "canoes": 3,
     "rations": 166,
     "gifts": 60,
     "muskets": 2,
     "dollars": 40
    },
    "sick": {},
    "hunger": 0,
    "turns_lost": 0,
    "captive": false,
    "route": [
     116,
     117,
     139,
     161
    ],
    "seen": [
     90,
     116,
     117,
     139,
     161
    ],
    "links": [
     89,
     92,
     116,
     117,
     139,
     140,
     161
    ],
    "finds": [],
    "battles": 0,
    "interviews": 0,
    "interviewed": [],
    "relations": {
     "64": "friendly",
     "116": "friendly",
     "161": "friendly"
    },
    "warriors": {
     "117": 33,
     "139": 21,
     "161": 18
    },
    "robbed": [],
    "plan": [
     {
      "verb": "follow",
      "number": 3,
      "until": 0,
      "ways": [],
      "goods": [],
      "key": "up",
      "value": ""
     }
    ],
    "conditions": [
     {
      "tests": [
       {
        "subject": "rations",
        "sign": "<",
        "value": "40"
       }
      ],
      "steps": [
       {
        "verb": "home",
        "number": 0,
        "until": 0,
        "ways": [],
        "goods": [],
        "key": "",
        "value": ""
       }
      ]
     }
    ],
    "standing": {
     "mode": "canoe",
     "activity": "cautious",
     "policy": "approach",
     "offer": "15",
     "restock": "150"
    },
    "missed": 0
   },
   {
    "seat": "Dmitri",
    "name": "Prof. Anselm Quartzhammer",
    "speciality": "Geologist",
    "nationality": "Austrian",
    "syndicate": "the Graz Pebble Institute",
    "traits": {
     "physique": 1,
     "health": -1
    },
    "fame": 1,
    "has_sailed": true,
    "hex": 239,
    "retreat": 217,
    "stores": {
     "askaris": 0,
     "bearers": 0,
     "guides": 0,
     "rations": 0,
     "gifts": 0,
     "muskets": 0,
     "water": 0
    },
    "sick": {},
    "hunger": 0,
    "turns_lost": 0,
    "captive": false,
    "route": [
     239,
     217,
     239
    ],
    "seen": [
     217,
     238,
     239
    ],
    "links": [
     193,
     217,
     239
    ],
    "finds": [],
    "battles": 0,
    "interviews": 0,
    "interviewed": [],
    "relations": {
     "239": "friendly",
     "217": "hostile"
    },
    "warriors": {
     "217": 60
    },
    "robbed": [],
    "plan": [
     {
      "verb": "home",
      "number": 0,
      "until": 0,
      "ways": [],
      "goods": [],
      "key": "",
      "value": ""
     }
    ],
    "conditions": [
     {
      "tests": [
       {
        "subject": "explorer",
        "sign": "=",
        "value": "sick"
       }
      ],
      "steps": [
       {
        "verb": "rest",
        "number": 1,
        "until": 0,
        "ways": [],
        "goods": [],
        "key": "",
        "value": ""
       }
      ]
     }
    ],
    "standing": {
     "mode": "foot",
     "activity": "cautious",
     "water": "60",
     "sick": "wait"
    },
    "missed": 0
   },
   {
    "seat": "Gustav",
    "name": "Dr. Philippa Oudekerk",
    "speciality": "Doctor",
    "nationality": "Dutch",
    "syndicate": "the Leiden Leech Exchange",
    "traits": {
     "diplomacy": 2,
     "physique": -2
    },
    "fame": 2,
    "has_sailed": true,
    "hex": 0,
    "retreat": 0,
    "stores": {
     "askaris": 0,
     "bearers": 0,
     "rations": 0,
     "gifts": 0,
     "muskets": 0,
     "dollars": 1638
    },
    "sick": {},
    "hunger": 0,
    "turns_lost": 0,
    "captive": false,
    "route": [
     349
    ],
    "seen": [],
    "links": [],
    "finds": [],
    "battles": 0,
    "interviews": 0,
    "interviewed": [],
    "relations": {},
    "warriors": {},
    "robbed": [],
    "plan": [
     {
      "verb": "appeal",
      "number": 0,
      "until": 2000,
      "ways": [],
      "goods": [],
      "key": "",
      "value": ""
     },
     {
      "verb": "sail",
      "number": 499,
      "until": 0,
      "ways": [],
      "goods": [],
      "key": "",
      "value": ""
     }
    ],
    "conditions": [],
    "standing": {
     "mode": "foot"
    },
    "missed": 0
   },
   {
    "seat": "Kenji",
    "name": "Horatio Q. Blatherwick",
    "speciality": "Journalist",
    "nationality": "American",
    "syndicate": "the Tacoma Evening Trumpet",
    "traits": {
     "leadership": 1,
     "survivality": -1
    },
    "fame": 2,
    "has_sailed": true,
    "hex": 369,
    "retreat": 351,
    "stores": {
     "dollars": 470,
     "askaris": 10,
     "muskets": 1,
     "guides": 1,
     "bearers": 25,
     "rations": 113,
     "gifts": 61,
     "water": 70
    },
    "sick": {},
    "hunger": 0,
    "turns_lost": 0,
    "captive": false,
    "route": [
     350,
     351,
     369
    ],
    "seen": [
     352
    ],
    "links": [],
    "finds": [
     {
      "what": "Dr. Livingstone",
      "hex": 352,
      "prize": true
     }
    ],
    "battles": 2,
    "interviews": 0,
    "interviewed": [],
    "relations": {
     "369": "hostile"
    },
    "warriors": {
     "369": 3
    },
    "robbed": [],
    "plan": [],
    "conditions": [],
    "standing": {
     "mode": "foot",
     "water": "70",
     "restock": "90"
    },
    "missed": 0
   },
   {
    "seat": "Imogen",
    "name": "Miss Honoria Tuck",
    "speciality": "Botanist",
    "nationality": "Irish",
    "syndicate": "the Cork Fern Society",
    "traits": {
     "health": 1,
     "diplomacy": -1
    },
    "fame": 0,
    "has_sailed": true,
    "hex": 276,
    "retreat": 0,
    "stores": {
     "dollars": 650,
     "tickets": 0,
     "askaris": 12,
     "muskets": 1,
     "guides": 1,
     "bearers": 22,
     "rations": 90,
     "gifts": 50,
     "water": 70
    },
    "sick": {},
    "hunger": 0,
    "turns_lost": 0,
    "captive": false,
    "route": [
     276
    ],
    "seen": [],
    "links": [],
    "finds": [],
    "battles": 0,
    "interviews": 0,
    "interviewed": [],
    "relations": {},
    "warriors": {},
    "robbed": [],
    "plan": [
     {
      "verb": "move",
      "number": 0,
      "until": 0,
      "ways": [
       5,
       5,
       6
      ],
      "goods": [],
      "key": "",
      "value": ""
     }
    ],
    "conditions": [
     {
      "tests": [
       {
        "subject": "rations",
        "sign": "<",
        "value": "30"
       }
      ],
      "steps": [
       {
        "verb": "home",
        "number": 0,
        "until": 0,
        "ways": [],
        "goods": [],
        "key": "",
        "value": ""
       }
      ]
     }
    ],
    "standing": {
     "activity": "cautious",
     "water": "70"
    },
    "missed": 0
   }
  ],
  "departed": [],
  "caches": [
   {
    "number": 2,
    "owner": "Pettigrew",
    "hex": 479,
    "goods": {
     "gifts": 22,
     "muskets": 1
    },
    "seat": "",
    "turn": 0
   },
   {
    "number": 3,
    "owner": "Marchbanks",
    "hex": 63,
    "goods": {
     "canoes": 1,
     "rations": 20
    },
    "seat": "Clementine",
    "turn": 0
   },
   {
    "number": 5,
    "owner": "Pettigrew",
    "hex": 460,
    "goods": {
     "rations": 35
    },
    "seat": "",
    "turn": 0
   },
   {
    "number": 6,
    "owner": "Quartzhammer",
    "hex": 258,
    "goods": {
     "gifts": 15
    },
    "seat": "Dmitri",
    "turn": 0
   }
  ],
  "last_cache": 6,
  "fallen": {
   "217": 12,
   "369": 18
  },
  "claimed": {
   "Rufiji": "Dr. Philippa Oudekerk"
  },
  "finished": false,
  "wordings_used": {
   "upriver": 3,
   "hide": 1,
   "neutral": 1,
   "friendly": 1,
   "traded": 1,
   "defeat": 1,
   "captured": 1,
   "released": 1,
   "opening": 1,
   "homeward": 1,
   "published": 1,
   "river_traced": 1,
   "lecture": 1,
   "appeal": 2,
   "outfit": 2,
   "known_country": 1,
   "victory": 1,
   "theft": 1,
   "prize": 1,
   "joined": 1,
   "sailed": 1
  }
 },
 "public": {
  "next_turn": "Summer 1854",
  "headline": "Oudekerk traces the Rufiji from end to end. Tuck sails for Africa.",
  "winners": [],
  "players": [
   {
    "seat": "Clementine",
    "points": 21,
    "name": "Lady Ottoline Marchbanks",
    "syndicate": "the Tunbridge Wells Athenaeum",
    "speciality": "Explorer",
    "traits": [
     "Directional Sense(a)",
     "Diplomacy(d)"
    ],
    "nationality": "English",
    "fame": 2,
    "remark": ""
   },
   {
    "seat": "Dmitri",
    "points": 14,
    "name": "Prof. Anselm Quartzhammer",
    "syndicate": "the Graz Pebble Institute",
    "speciality": "Geologist",
    "traits": [
     "Physique(a)",
     "Health(d)"
    ],
    "nationality": "Austrian",
    "fame": 1,
    "remark": ""
   },
   {
    "seat": "Gustav",
    "points": 23,
    "name": "Dr. Philippa Oudekerk",
    "syndicate": "the Leiden Leech Exchange",
    "speciality": "Doctor",
    "traits": [
     "Double Diplomacy(a)",
     "Double Physique(d)"
    ],
    "nationality": "Dutch",
    "fame": 2,
    "remark": ""
   },
   {
    "seat": "Kenji",
    "points": 17,
    "name": "Horatio Q. Blatherwick",
    "syndicate": "the Tacoma Evening Trumpet",
    "speciality": "Journalist",
    "traits": [
     "Leadership(a)",
     "Survivality(d)"
    ],
    "nationality": "American",
    "fame": 2,
    "remark": ""
   },
   {
    "seat": "Imogen",
    "points": 0,
    "name": "Miss Honoria Tuck",
    "syndicate": "the Cork Fern Society",
    "speciality": "Botanist",
    "traits": [
     "Health(a)",
     "Diplomacy(d)"
    ],
    "nationality": "Irish",
    "fame": 0,
    "remark": "new"
   }
  ],
  "society": "the Royal Zoological Society",
  "editor": "Sir Peregrine Foxed",
  "date": "Spring 1854",
  "in_europe": [
   {
    "before": "",
    "name": "Dr. Philippa Oudekerk",
    "after": " sailed for Europe, and sat on the journal the whole way. The Travels of Oudekerk are out in two volumes, with 6 new hexes; the Council awards 14 points. This settles the Rufiji, at 600 miles, and ends several friendships founded on arguing about it. The book has loosened purses to the extent of $1300. The hat has gone round for the doctor, and has returned with $200 in it."
   },
   {
    "before": "On behalf of the Cork Fern Society, ",
    "name": "Miss Honoria Tuck",
    "after": " has taken up exploring; the Irish botanist describes the risks as exaggerated. Tuck has been seen at all the best dinners, and has come away with $100. The botanist has left for Mombasa, promising to write. It took Tuck four weeks in Mombasa to assemble 12 askaris, 22 bearers and 90 rations."
   }
  ],
  "in_africa": [
   {
    "before": "In hex 117 ",
    "name": "Lady Ottoline Marchbanks",
    "after": " found the Nile running through veldt, and made a note of it. Marchbanks and the Acholi have passed each other like members of rival clubs. The Bari asked what the explorer wanted in their country, and did not think much of the answer. Marchbanks has followed the Nile up into hex 161, through desert. Our traveller has come to terms with the Acholi, whose council asked shrewder questions than ours."
   },
   {
    "before": "We have word of ",
    "name": "Prof. Anselm Quartzhammer",
    "after": ". The Teke supplied 30 rations, and had much the better of the bargain. Ascending the Congo, Quartzhammer has come to flooded forest in hex 217. The geologist tried the patience of the Bobangi, and now has no stores, no escort and no opinion of war. Quartzhammer has been detained, pending an explanation. Our traveller has been freed, on a promise to go and discover somewhere else."
   },
   {
    "before": "",
    "name": "Horatio Q. Blatherwick",
    "after": " has fitted out at Luanda with 12 askaris, 26 bearers and 110 rations, against all local advice. Familiar country has brought Blatherwick to hex 369. The Ovimbundu turned out to defend their country, and were driven off by the muskets; the journalist calls it a victory, and we do not. A bearer has gone into business, with stock supplied unknowingly by Blatherwick. It is whispered that our traveller has found Dr. Livingstone. We have heard that before, but never in such handwriting."
   }
  ],
  "secret_positions": false,
  "expeditions": [
   {
    "explorer": "Marchbanks",
    "whereabouts": "",
    "stores": [
     12,
     24,
     1,
     3,
     166,
     60,
     2
    ],
    "location": "161",
    "turns_lost": 0,
    "riding": 0,
    "pack": 0,
    "camels": 0
   },
   {
    "explorer": "Quartzhammer",
    "whereabouts": "",
    "stores": [
     0,
     0,
     0,
     0,
     0,
     0,
     0
    ],
    "location": "239",
    "turns_lost": 0,
    "riding": 0,
    "pack": 0,
    "camels": 0
   },
   {
    "explorer": "Oudekerk",
    "whereabouts": "In Europe - $1638",
    "stores": [],
    "location": "",
    "turns_lost": 0,
    "riding": 0,
    "pack": 0,
    "camels": 0
   },
   {
    "explorer": "Blatherwick",
    "whereabouts": "",
    "stores": [
     10,
     25,
     1,
     0,
     113,
     61,
     1
    ],
    "location": "369",
    "turns_lost": 0,
    "riding": 0,
    "pack": 0,
    "camels": 0
   },
   {
    "explorer": "Tuck",
    "whereabouts": "",
    "stores": [
     12,
     22,
     1,
     0,
     90,
     50,
     1
    ],
    "location": "MOMBASA",
    "turns_lost": 0,
    "riding": 0,
    "pack": 0,
    "camels": 0
   }
  ],
  "caches": [
   {
    "number": 2,
    "owner": "Pettigrew",
    "hex": 479,
    "contents": "22 gifts, 1 musket"
   },
   {
    "number": 3,
    "owner": "Marchbanks",
    "hex": 63,
    "contents": "1 canoe, 20 rations"
   },
   {
    "number": 5,
    "owner": "Pettigrew",
    "hex": 460,
    "contents": "35 rations"
   },
   {
    "number": 6,
    "owner": "Quartzhammer",
    "hex": 258,
    "contents": "15 gifts"
   }
  ],
  "new_hexes": [
   [
    312,
    "Jungle/mountain, 12,400 ft; river rises, flowing SW; cataract; Gogo village"
   ],
   [
    327,
    "Jungle; Gogo capital"
   ],
   [
    328,
    "Veldt; river rises, flowing SE"
   ],
   [
    329,
    "Veldt; river from NE to SE"
   ],
   [
    330,
    "Veldt; the Rufiji rises, flowing SW"
   ],
   [
    347,
    "Veldt; the Rufiji from NE to SW, joined from NW; Gogo capital"
   ]
  ],
  "published": 52,
  "interior": 508,
  "honours": [
   [
    "Rufiji",
    "Dr. Philippa Oudekerk"
   ]
  ],
  "rulings": [],
  "press": [
   [
    "Lady Ottoline Marchbanks",
    "Lady Ottoline begs to inform Mr. Blatherwick that she is not lost, and does not wish to be found."
   ]
  ],
  "map": {
   "window": [
    20,
    -50,
    1740,
    2200
   ],
   "rows": [
    [
     1260,
     0,
     [
      1,
      2,
      3
     ]
    ],
    [
     1230,
     52,
     [
      4,
      5,
      6
     ]
    ],
    [
     1260,
     104,
     [
      7,
      8,
      9
     ]
    ],
    [
     1230,
     156,
     [
      10,
      11,
      12
     ]
    ],
    [
     1260,
     208,
     [
      13,
      14,
      15
     ]
    ],
    [
     90,
     260,
     [
      16,
      17,
      18,
      19,
      20,
      21,
      22,
      23,
      24,
      25,
      26,
      27,
      28,
      29,
      30,
      31,
      32,
      33,
      34,
      35,
      36,
      37,
      38,
      39,
      40,
      41,
      42
     ]
    ],
    [
     120,
     312,
     [
      43,
      44,
      45,
      46,
      47,
      48,
      49,
      50,
      51,
      52,
      53,
      54,
      55,
      56,
      57,
      58,
      59,
      60,
      61,
      62,
      63,
      64,
      65,
      66,
      67,
      68,
      69
     ]
    ],
    [
     90,
     364,
     [
      70,
      71,
      72,
      73,
      74,
      75,
      76,
      77,
      78,
      79,
      80,
      81,
      82,
      83,
      84,
      85,
      86,
      87,
      88,
      89,
      90,
      91,
      92,
      93,
      94,
      95,
      96
     ]
    ],
    [
     180,
     416,
     [
      97,
      98,
      99
     ]
    ],
    [
     360,
     416,
     [
      100,
      101,
      102,
      103,
      104,
      105,
      106,
      107,
      108,
      109,
      110,
      111,
      112,
      113,
      114,
      115,
      116,
      117,
      118,
      119,
      120,
      121,
      122
     ]
    ],
    [
     390,
     468,
     [
      123,
      124,
      125,
      126,
      127,
      128,
      129,
      130,
      131,
      132,
      133,
      134,
      135,
      136,
      137,
      138,
      139,
      140,
      141,
      142,
      143,
      144
     ]
    ],
    [
     420,
     520,
     [
      145,
      146,
      147,
      148,
      149,
      150,
      151,
      152,
      153,
      154,
      155,
      156,
      157,
      158,
      159,
      160,
      161,
      162,
      163,
      164,
      165,
      166
     ]
    ],
    [
     390,
     572,
     [
      167,
      168,
      169,
      170,
      171,
      172,
      173,
      174,
      175,
      176,
      177,
      178,
      179,
      180,
      181,
      182,
      183,
      184,
      185,
      186,
      187,
      188
     ]
    ],
    [
     360,
     624,
     [
      189,
      190,
      191,
      192,
      193,
      194,
      195,
      196,
      197,
      198,
      199,
      200,
      201,
      202,
      203,
      204,
      205,
      206,
      207,
      208,
      209,
      210,
      211
     ]
    ],
    [
     330,
     676,
     [
      212,
      213,
      214,
      215,
      216,
      217,
      218,
      219,
      220,
      221,
      222,
      223,
      224,
      225,
      226,
      227,
      228,
      229,
      230,
      231,
      232,
      233,
      234
     ]
    ],
    [
     360,
     728,
     [
      235,
      236,
      237,
      238,
      239,
      240,
      241,
      242,
      243,
      244,
      245,
      246,
      247,
      248,
      249,
      250,
      251,
      252,
      253,
      254,
      255,
      256
     ]
    ],
    [
     450,
     780,
     [
      257,
      258,
      259,
      260,
      261,
      262,
      263,
      264,
      265,
      266,
      267,
      268,
      269,
      270,
      271,
      272,
      273,
      274,
      275,
      276
     ]
    ],
    [
     480,
     832,
     [
      277,
      278,
      279,
      280,
      281,
      282,
      283,
      284,
      285,
      286,
      287,
      288,
      289,
      290,
      291,
      292,
      293,
      294,
      295
     ]
    ],
    [
     510,
     884,
     [
      296,
      297,
      298,
      299,
      300,
      301,
      302,
      303,
      304,
      305,
      306,
      307,
      308,
      309,
      310,
      311,
      312,
      313
     ]
    ],
    [
     540,
     936,
     [
      314,
      315,
      316,
      317,
      318,
      319,
      320,
      321,
      322,
      323,
      324,
      325,
      326,
      327,
      328,
      329,
      330,
      331
     ]
    ],
    [
     570,
     988,
     [
      332,
      333,
      334,
      335,
      336,
      337,
      338,
      339,
      340,
      341,
      342,
      343,
      344,
      345,
      346,
      347,
      348,
      349
     ]
    ],
    [
     540,
     1040,
     [
      350,
      351,
      352,
      353,
      354,
      355,
      356,
      357,
      358,
      359,
      360,
      361,
      362,
      363,
      364,
      365,
      366,
      367
     ]
    ],
    [
     570,
     1092,
     [
      368,
      369,
      370,
      371,
      372,
      373,
      374,
      375,
      376,
      377,
      378,
      379,
      380,
      381,
      382,
      383,
      384,
      385
     ]
    ],
    [
     540,
     1144,
     [
      386,
      387,
      388,
      389,
      390,
      391,
      392,
      393,
      394,
      395,
      396,
      397,
      398,
      399,
      400,
      401,
      402,
      403,
      404
     ]
    ],
    [
     510,
     1196,
     [
      405,
      406,
      407,
      408,
      409,
      410,
      411,
      412,
      413,
      414,
      415,
      416,
      417,
      418,
      419,
      420,
      421,
      422,
      423
     ]
    ],
    [
     480,
     1248,
     [
      424,
      425,
      426,
      427,
      428,
      429,
      430,
      431,
      432,
      433,
      434,
      435,
      436,
      437,
      438,
      439,
      440,
      441,
      442,
      443
     ]
    ],
    [
     450,
     1300,
     [
      444,
      445,
      446,
      447,
      448,
      449,
      450,
      451,
      452,
      453,
      454,
      455,
      456,
      457,
      458,
      459,
      460,
      461,
      462,
      463
     ]
    ],
    [
     480,
     1352,
     [
      464,
      465,
      466,
      467,
      468,
      469,
      470,
      471,
      472,
      473,
      474,
      475,
      476,
      477,
      478,
      479,
      480,
      481,
      482
     ]
    ],
    [
     510,
     1404,
     [
      483,
      484,
      485,
      486,
      487,
      488,
      489,
      490,
      491,
      492,
      493,
      494,
      495,
      496,
      497,
      498,
      499
     ]
    ],
    [
     540,
     1456,
     [
      500,
      501,
      502,
      503,
      504,
      505,
      506,
      507,
      508,
      509,
      510,
      511,
      512,
      513,
      514
     ]
    ],
    [
     570,
     1508,
     [
      515,
      516,
      517,
      518,
      519,
      520,
      521,
      522,
      523,
      524,
      525,
      526,
      527,
      528,
      529
     ]
    ],
    [
     600,
     1560,
     [
      530,
      531,
      532,
      533,
      534,
      535,
      536,
      537,
      538,
      539,
      540,
      541,
      542,
      543,
      544
     ]
    ],
    [
     570,
     1612,
     [
      545,
      546,
      547,
      548,
      549,
      550,
      551,
      552,
      553,
      554,
      555,
      556,
      557,
      558,
      559
     ]
    ],
    [
     600,
     1664,
     [
      560,
      561,
      562,
      563,
      564,
      565,
      566,
      567,
      568,
      569,
      570,
      571,
      572,
      573
     ]
    ],
    [
     630,
     1716,
     [
      574,
      575,
      576,
      577,
      578,
      579,
      580,
      581,
      582,
      583,
      584,
      585
     ]
    ],
    [
     600,
     1768,
     [
      586,
      587,
      588,
      589,
      590,
      591,
      592,
      593,
      594,
      595,
      596,
      597,
      598
     ]
    ],
    [
     630,
     1820,
     [
      601,
      602,
      603,
      604,
      605,
      606,
      607,
      608,
      609,
      610,
      611,
      612
     ]
    ],
    [
     720,
     1872,
     [
      613,
      614,
      615,
      616,
      617,
      618,
      619,
      620,
      621,
      622
     ]
    ],
    [
     690,
     1924,
     [
      623,
      624,
      625,
      626,
      627,
      628,
      629,
      630,
      631
     ]
    ],
    [
     720,
     1976,
     [
      632,
      633,
      634,
      635,
      636,
      637,
      638,
      639
     ]
    ],
    [
     750,
     2028,
     [
      640,
      641,
      642,
      643,
      644,
      645
     ]
    ],
    [
     780,
     2080,
     [
      646
     ]
    ]
   ],
   "terrain": {
    "desert": [
     [
      1260,
      0
     ],
     [
      1320,
      0
     ],
     [
      1380,
      0
     ],
     [
      1230,
      52
     ],
     [
      1290,
      52
     ],
     [
      1350,
      52
     ],
     [
      1260,
      104
     ],
     [
      1320,
      104
     ],
     [
      1380,
      104
     ],
     [
      570,
      884
     ],
     [
      450,
      1300
     ],
     [
      1350,
      1300
     ],
     [
      1410,
      1300
     ],
     [
      480,
      1352
     ],
     [
      1320,
      1352
     ],
     [
      1380,
      1352
     ],
     [
      510,
      1404
     ],
     [
      540,
      1456
     ],
     [
      570,
      1508
     ],
     [
      600,
      1560
     ],
     [
      570,
      1612
     ],
     [
      600,
      1664
     ],
     [
      630,
      1716
     ],
     [
      690,
      1716
     ],
     [
      600,
      1768
     ],
     [
      660,
      1768
     ],
     [
      630,
      1820
     ],
     [
      690,
      1820
     ]
    ],
    "veldt": [
     [
      1230,
      156
     ],
     [
      1290,
      156
     ],
     [
      1350,
      156
     ],
     [
      1260,
      208
     ],
     [
      1320,
      208
     ],
     [
      1380,
      208
     ],
     [
      90,
      260
     ],
     [
      150,
      260
     ],
     [
      210,
      260
     ],
     [
      270,
      260
     ],
     [
      330,
      260
     ],
     [
      390,
      260
     ],
     [
      450,
      260
     ],
     [
      510,
      260
     ],
     [
      570,
      260
     ],
     [
      630,
      260
     ],
     [
      690,
      260
     ],
     [
      750,
      260
     ],
     [
      810,
      260
     ],
     [
      870,
      260
     ],
     [
      930,
      260
     ],
     [
      990,
      260
     ],
     [
      1050,
      260
     ],
     [
      1110,
      260
     ],
     [
      1170,
      260
     ],
     [
      1230,
      260
     ],
     [
      1350,
      260
     ],
     [
      1410,
      260
     ],
     [
      1470,
      260
     ],
     [
      1530,
      260
     ],
     [
      1590,
      260
     ],
     [
      1650,
      260
     ],
     [
      120,
      312
     ],
     [
      240,
      312
     ],
     [
      300,
      312
     ],
     [
      1380,
      312
     ],
     [
      1680,
      312
     ],
     [
      270,
      364
     ],
     [
      1350,
      364
     ],
     [
      1650,
      364
     ],
     [
      1680,
      416
     ],
     [
      1650,
      468
     ],
     [
      1680,
      520
     ],
     [
      1650,
      572
     ],
     [
      1680,
      624
     ],
     [
      1650,
      676
     ],
     [
      1620,
      728
     ],
     [
      1590,
      780
     ],
     [
      540,
      832
     ],
     [
      1500,
      832
     ],
     [
      1560,
      832
     ],
     [
      510,
      884
     ],
     [
      1530,
      884
     ],
     [
      540,
      936
     ],
     [
      1380,
      936
     ],
     [
      1440,
      936
     ],
     [
      1500,
      936
     ],
     [
      1560,
      936
     ],
     [
      570,
      988
     ],
     [
      810,
      988
     ],
     [
      1170,
      988
     ],
     [
      1290,
      988
     ],
     [
      1470,
      988
     ],
     [
      1530,
      988
     ],
     [
      1590,
      988
     ],
     [
      540,
      1040
     ],
     [
      600,
      1040
     ],
     [
      1440,
      1040
     ],
     [
      1500,
      1040
     ],
     [
      1560,
      1040
     ],
     [
      570,
      1092
     ],
     [
      630,
      1092
     ],
     [
      690,
      1092
     ],
     [
      1590,
      1092
     ],
     [
      540,
      1144
     ],
     [
      600,
      1144
     ],
     [
      660,
      1144
     ],
     [
      1620,
      1144
     ],
     [
      510,
      1196
     ],
     [
      1590,
      1196
     ],
     [
      480,
      1248
     ],
     [
      1620,
      1248
     ],
     [
      1590,
      1300
     ],
     [
      1440,
      1352
     ],
     [
      1500,
      1352
     ],
     [
      1560,
      1352
     ],
     [
      1410,
      1404
     ],
     [
      1470,
      1404
     ],
     [
      1380,
      1456
     ],
     [
      1410,
      1508
     ],
     [
      1440,
      1560
     ],
     [
      1410,
      1612
     ],
     [
      780,
      1664
     ],
     [
      1260,
      1664
     ],
     [
      1320,
      1664
     ],
     [
      1380,
      1664
     ],
     [
      1290,
      1716
     ],
     [
      1260,
      1768
     ],
     [
      1320,
      1768
     ],
     [
      1290,
      1820
     ],
     [
      720,
      1872
     ],
     [
      1200,
      1872
     ],
     [
      1260,
      1872
     ],
     [
      690,
      1924
     ],
     [
      750,
      1924
     ],
     [
      810,
      1924
     ],
     [
      870,
      1924
     ],
     [
      930,
      1924
     ],
     [
      990,
      1924
     ],
     [
      1050,
      1924
     ],
     [
      1110,
      1924
     ],
     [
      1170,
      1924
     ],
     [
      720,
      1976
     ],
     [
      780,
      1976
     ],
     [
      840,
      1976
     ],
     [
      900,
      1976
     ],
     [
      960,
      1976
     ],
     [
      1020,
      1976
     ],
     [
      1080,
      1976
     ],
     [
      1140,
      1976
     ],
     [
      750,
      2028
     ],
     [
      810,
      2028
     ],
     [
      870,
      2028
     ],
     [
      930,
      2028
     ],
     [
      990,
      2028
     ],
     [
      1050,
      2028
     ],
     [
      780,
      2080
     ]
    ],
    "mountain": [
     [
      1290,
      260
     ],
     [
      1320,
      312
     ],
     [
      870,
      884
     ],
     [
      1200,
      1560
     ]
    ],
    "jungle": [
     [
      90,
      364
     ],
     [
      150,
      364
     ],
     [
      210,
      364
     ],
     [
      180,
      416
     ],
     [
      240,
      416
     ],
     [
      300,
      416
     ],
     [
      360,
      416
     ],
     [
      390,
      468
     ],
     [
      420,
      520
     ],
     [
      390,
      572
     ],
     [
      360,
      624
     ],
     [
      330,
      676
     ],
     [
      360,
      728
     ],
     [
      420,
      728
     ],
     [
      480,
      728
     ],
     [
      450,
      780
     ],
     [
      510,
      780
     ],
     [
      1530,
      780
     ],
     [
      480,
      832
     ],
     [
      1320,
      936
     ],
     [
      750,
      988
     ],
     [
      720,
      1040
     ],
     [
      1230,
      1716
     ],
     [
      1230,
      1820
     ]
    ],
    "jungle/mountain": [
     [
      1470,
      884
     ],
     [
      1230,
      988
     ],
     [
      1230,
      1612
     ]
    ],
    "lake": [
     [
      840,
      936
     ]
    ],
    "swamp": [
     [
      720,
      1664
     ]
    ]
   },
   "marks": {
    "port": [
     [
      1320,
      0
     ],
     [
      90,
      364
     ],
     [
      240,
      416
     ],
     [
      1590,
      780
     ],
     [
      1590,
      988
     ],
     [
      540,
      1040
     ],
     [
      540,
      1144
     ],
     [
      1470,
      1404
     ],
     [
      1260,
      1872
     ],
     [
      750,
      2028
     ]
    ],
    "town": [
     [
      1350,
      260
     ],
     [
      240,
      312
     ],
     [
      1380,
      312
     ],
     [
      270,
      364
     ],
     [
      1350,
      364
     ],
     [
      480,
      728
     ],
     [
      1530,
      780
     ],
     [
      1500,
      832
     ],
     [
      570,
      884
     ],
     [
      870,
      884
     ],
     [
      1470,
      884
     ],
     [
      1320,
      936
     ],
     [
      750,
      988
     ],
     [
      1170,
      988
     ],
     [
      1470,
      988
     ],
     [
      1500,
      1040
     ],
     [
      630,
      1092
     ],
     [
      690,
      1092
     ],
     [
      600,
      1144
     ],
     [
      660,
      1144
     ],
     [
      1350,
      1300
     ],
     [
      1410,
      1300
     ],
     [
      780,
      1664
     ],
     [
      1260,
      1664
     ],
     [
      1260,
      1768
     ]
    ],
    "waterfall": [
     [
      1320,
      312
     ],
     [
      270,
      364
     ],
     [
      630,
      1092
     ],
     [
      660,
      1768
     ]
    ],
    "cataract": [
     [
      210,
      364
     ],
     [
      1350,
      364
     ],
     [
      570,
      884
     ],
     [
      1470,
      884
     ],
     [
      1320,
      1352
     ]
    ],
    "source": [
     [
      1470,
      884
     ],
     [
      1380,
      936
     ],
     [
      1500,
      936
     ],
     [
      1230,
      988
     ],
     [
      1200,
      1560
     ],
     [
      1230,
      1820
     ]
    ],
    "peak": [
     [
      1230,
      1612
     ]
    ]
   },
   "rivers": {
    "great": [
     [
      [
       1314,
       31
      ],
      [
       1320,
       6
      ],
      [
       1324,
       -40
      ]
     ],
     [
      [
       1296,
       83
      ],
      [
       1290,
       58
      ],
      [
       1314,
       31
      ]
     ],
     [
      [
       1314,
       135
      ],
      [
       1320,
       110
      ],
      [
       1296,
       83
      ]
     ],
     [
      [
       1296,
       187
      ],
      [
       1290,
       162
      ],
      [
       1314,
       135
      ]
     ],
     [
      [
       1314,
       239
      ],
      [
       1320,
       214
      ],
      [
       1296,
       187
      ]
     ],
     [
      [
       1320,
       264
      ],
      [
       1290,
       266
      ],
      [
       1314,
       239
      ]
     ],
     [
      [
       1356,
       291
      ],
      [
       1350,
       266
      ],
      [
       1320,
       264
      ]
     ],
     [
      [
       270,
       316
      ],
      [
       240,
       318
      ],
      [
       234,
       343
      ]
     ],
     [
      [
       306,
       343
      ],
      [
       300,
       318
      ],
      [
       270,
       316
      ]
     ],
     [
      [
       1314,
       343
      ],
      [
       1320,
       318
      ],
      [
       1326,
       343
      ]
     ],
     [
      [
       1374,
       343
      ],
      [
       1380,
       318
      ],
      [
       1356,
       291
      ]
     ],
     [
      [
       234,
       343
      ],
      [
       210,
       370
      ],
      [
       240,
       368
      ]
     ],
     [
      [
       240,
       368
      ],
      [
       270,
       370
      ],
      [
       264,
       395
      ]
     ],
     [
      [
       1326,
       343
      ],
      [
       1350,
       370
      ],
      [
       1374,
       343
      ]
     ],
     [
      [
       264,
       395
      ],
      [
       240,
       422
      ],
      [
       234,
       447
      ]
     ],
     [
      [
       360,
       680
      ],
      [
       330,
       682
      ],
      [
       296,
       682
      ]
     ],
     [
      [
       510,
       732
      ],
      [
       480,
       734
      ],
      [
       486,
       759
      ]
     ],
     [
      [
       1596,
       707
      ],
      [
       1620,
       734
      ],
      [
       1654,
       734
      ]
     ],
     [
      [
       486,
       759
      ],
      [
       510,
       786
      ],
      [
       516,
       811
      ]
     ],
     [
      [
       516,
       811
      ],
      [
       540,
       838
      ],
      [
       546,
       863
      ]
     ],
     [
      [
       540,
       888
      ],
      [
       510,
       890
      ],
      [
       476,
       890
      ]
     ],
     [
      [
       546,
       863
      ],
      [
       570,
       890
      ],
      [
       540,
       888
      ]
     ],
     [
      [
       1500,
       942
      ],
      [
       1500,
       942
      ],
      [
       1494,
       967
      ]
     ],
     [
      [
       1494,
       967
      ],
      [
       1470,
       994
      ],
      [
       1464,
       1019
      ]
     ],
     [
      [
       1524,
       1019
      ],
      [
       1530,
       994
      ],
      [
       1560,
       992
      ]
     ],
     [
      [
       1560,
       992
      ],
      [
       1590,
       994
      ],
      [
       1624,
       994
      ]
     ],
     [
      [
       570,
       1044
      ],
      [
       540,
       1046
      ],
      [
       506,
       1046
      ]
     ],
     [
      [
       606,
       1071
      ],
      [
       600,
       1046
      ],
      [
       570,
       1044
      ]
     ],
     [
      [
       1464,
       1019
      ],
      [
       1440,
       1046
      ],
      [
       1470,
       1044
      ]
     ],
     [
      [
       1470,
       1044
      ],
      [
       1500,
       1046
      ],
      [
       1524,
       1019
      ]
     ],
     [
      [
       654,
       1071
      ],
      [
       630,
       1098
      ],
      [
       606,
       1071
      ]
     ],
     [
      [
       1560,
       1096
      ],
      [
       1590,
       1098
      ],
      [
       1624,
       1098
      ]
     ],
     [
      [
       1326,
       1279
      ],
      [
       1350,
       1306
      ],
      [
       1344,
       1331
      ]
     ],
     [
      [
       1404,
       1331
      ],
      [
       1410,
       1306
      ],
      [
       1416,
       1331
      ]
     ],
     [
      [
       510,
       1356
      ],
      [
       480,
       1358
      ],
      [
       446,
       1358
      ]
     ],
     [
      [
       1344,
       1331
      ],
      [
       1320,
       1358
      ],
      [
       1350,
       1356
      ]
     ],
     [
      [
       1350,
       1356
      ],
      [
       1380,
       1358
      ],
      [
       1404,
       1331
      ]
     ],
     [
      [
       1416,
       1331
      ],
      [
       1440,
       1358
      ],
      [
       1446,
       1383
      ]
     ],
     [
      [
       1446,
       1383
      ],
      [
       1470,
       1410
      ],
      [
       1504,
       1410
      ]
     ],
     [
      [
       750,
       1668
      ],
      [
       720,
       1670
      ],
      [
       714,
       1695
      ]
     ],
     [
      [
       774,
       1695
      ],
      [
       780,
       1670
      ],
      [
       750,
       1668
      ]
     ],
     [
      [
       1344,
       1643
      ],
      [
       1320,
       1670
      ],
      [
       1342,
       1712
      ]
     ],
     [
      [
       714,
       1695
      ],
      [
       690,
       1722
      ],
      [
       684,
       1747
      ]
     ],
     [
      [
       684,
       1747
      ],
      [
       660,
       1774
      ],
      [
       654,
       1799
      ]
     ],
     [
      [
       654,
       1799
      ],
      [
       630,
       1826
      ],
      [
       596,
       1826
      ]
     ]
    ],
    "promised": [
     [
      [
       306,
       343
      ],
      [
       330,
       370
      ],
      [
       330,
       370
      ]
     ],
     [
      [
       1314,
       343
      ],
      [
       1290,
       370
      ],
      [
       1290,
       370
      ]
     ],
     [
      [
       186,
       343
      ],
      [
       180,
       318
      ],
      [
       180,
       318
      ]
     ],
     [
      [
       360,
       680
      ],
      [
       390,
       682
      ],
      [
       390,
       682
      ]
     ],
     [
      [
       510,
       732
      ],
      [
       540,
       734
      ],
      [
       540,
       734
      ]
     ],
     [
      [
       1596,
       707
      ],
      [
       1590,
       682
      ],
      [
       1590,
       682
      ]
     ],
     [
      [
       1386,
       967
      ],
      [
       1410,
       994
      ],
      [
       1410,
       994
      ]
     ],
     [
      [
       1254,
       967
      ],
      [
       1260,
       942
      ],
      [
       1260,
       942
      ]
     ],
     [
      [
       654,
       1071
      ],
      [
       660,
       1046
      ],
      [
       660,
       1046
      ]
     ],
     [
      [
       1560,
       1096
      ],
      [
       1530,
       1098
      ],
      [
       1530,
       1098
      ]
     ],
     [
      [
       1326,
       1279
      ],
      [
       1320,
       1254
      ],
      [
       1320,
       1254
      ]
     ],
     [
      [
       510,
       1356
      ],
      [
       540,
       1358
      ],
      [
       540,
       1358
      ]
     ],
     [
      [
       1314,
       1383
      ],
      [
       1290,
       1410
      ],
      [
       1290,
       1410
      ]
     ],
     [
      [
       1230,
       1564
      ],
      [
       1260,
       1566
      ],
      [
       1260,
       1566
      ]
     ],
     [
      [
       774,
       1695
      ],
      [
       750,
       1722
      ],
      [
       750,
       1722
      ]
     ],
     [
      [
       1344,
       1643
      ],
      [
       1350,
       1618
      ],
      [
       1350,
       1618
      ]
     ],
     [
      [
       1206,
       1799
      ],
      [
       1200,
       1774
      ],
      [
       1200,
       1774
      ]
     ]
    ],
    "lesser": [
     [
      [
       186,
       343
      ],
      [
       210,
       370
      ],
      [
       240,
       368
      ]
     ],
     [
      [
       1470,
       890
      ],
      [
       1470,
       890
      ],
      [
       1464,
       915
      ]
     ],
     [
      [
       1380,
       942
      ],
      [
       1380,
       942
      ],
      [
       1386,
       967
      ]
     ],
     [
      [
       1464,
       915
      ],
      [
       1440,
       942
      ],
      [
       1446,
       967
      ]
     ],
     [
      [
       1230,
       994
      ],
      [
       1230,
       994
      ],
      [
       1254,
       967
      ]
     ],
     [
      [
       1446,
       967
      ],
      [
       1470,
       994
      ],
      [
       1464,
       1019
      ]
     ],
     [
      [
       1314,
       1383
      ],
      [
       1320,
       1358
      ],
      [
       1350,
       1356
      ]
     ],
     [
      [
       1200,
       1566
      ],
      [
       1200,
       1566
      ],
      [
       1230,
       1564
      ]
     ],
     [
      [
       1230,
       1826
      ],
      [
       1230,
       1826
      ],
      [
       1206,
       1799
      ]
     ]
    ]
   },
   "arrows": [
    [
     [
      324,
      363
     ],
     [
      338,
      369
     ],
     [
      328,
      377
     ]
    ],
    [
     [
      1296,
      363
     ],
     [
      1292,
      377
     ],
     [
      1282,
      369
     ]
    ],
    [
     [
      182,
      327
     ],
     [
      173,
      314
     ],
     [
      185,
      312
     ]
    ],
    [
     [
      381,
      681
     ],
     [
      395,
      676
     ],
     [
      393,
      688
     ]
    ],
    [
     [
      531,
      733
     ],
     [
      545,
      728
     ],
     [
      543,
      740
     ]
    ],
    [
     [
      1592,
      691
     ],
     [
      1583,
      678
     ],
     [
      1595,
      676
     ]
    ],
    [
     [
      1416,
      1001
     ],
     [
      1403,
      994
     ],
     [
      1411,
      986
     ]
    ],
    [
     [
      1262,
      933
     ],
     [
      1265,
      947
     ],
     [
      1253,
      945
     ]
    ],
    [
     [
      658,
      1055
     ],
     [
      655,
      1039
     ],
     [
      667,
      1043
     ]
    ],
    [
     [
      1539,
      1097
     ],
     [
      1526,
      1104
     ],
     [
      1524,
      1092
     ]
    ],
    [
     [
      1322,
      1263
     ],
     [
      1313,
      1250
     ],
     [
      1325,
      1248
     ]
    ],
    [
     [
      531,
      1357
     ],
     [
      545,
      1352
     ],
     [
      543,
      1364
     ]
    ],
    [
     [
      1296,
      1403
     ],
     [
      1292,
      1417
     ],
     [
      1282,
      1409
     ]
    ],
    [
     [
      1269,
      1567
     ],
     [
      1255,
      1571
     ],
     [
      1255,
      1559
     ]
    ],
    [
     [
      756,
      1715
     ],
     [
      752,
      1729
     ],
     [
      742,
      1721
     ]
    ],
    [
     [
      1348,
      1627
     ],
     [
      1345,
      1611
     ],
     [
      1357,
      1615
     ]
    ],
    [
     [
      1198,
      1765
     ],
     [
      1207,
      1776
     ],
     [
      1195,
      1780
     ]
    ]
   ],
   "labels": [
    {
     "x": 1424,
     "y": -4,
     "text": "Khartoum",
     "kind": "port",
     "anchor": "start"
    },
    {
     "x": 90,
     "y": 426,
     "text": "Lagos",
     "kind": "port",
     "anchor": "middle"
    },
    {
     "x": 206,
     "y": 482,
     "text": "Brass",
     "kind": "port",
     "anchor": "middle"
    },
    {
     "x": 1634,
     "y": 788,
     "text": "Mombasa",
     "kind": "port",
     "anchor": "start"
    },
    {
     "x": 1634,
     "y": 984,
     "text": "Kilwa",
     "kind": "port",
     "anchor": "start"
    },
    {
     "x": 496,
     "y": 1036,
     "text": "Luanda",
     "kind": "port",
     "anchor": "end"
    },
    {
     "x": 496,
     "y": 1152,
     "text": "Benguela",
     "kind": "port",
     "anchor": "end"
    },
    {
     "x": 1514,
     "y": 1400,
     "text": "Quelimane",
     "kind": "port",
     "anchor": "start"
    },
    {
     "x": 1304,
     "y": 1880,
     "text": "Durban",
     "kind": "port",
     "anchor": "start"
    },
    {
     "x": 646,
     "y": 2052,
     "text": "Cape Town",
     "kind": "port",
     "anchor": "middle"
    },
    {
     "x": 1424,
     "y": 21,
     "text": "Nile",
     "kind": "river",
     "anchor": "start"
    },
    {
     "x": 206,
     "y": 508,
     "text": "Niger",
     "kind": "river",
     "anchor": "middle"
    },
    {
     "x": 286,
     "y": 684,
     "text": "Ogooué",
     "kind": "river",
     "anchor": "end"
    },
    {
     "x": 466,
     "y": 892,
     "text": "Congo",
     "kind": "river",
     "anchor": "end"
    },
    {
     "x": 496,
     "y": 1061,
     "text": "Cuanza",
     "kind": "river",
     "anchor": "end"
    },
    {
     "x": 436,
     "y": 1360,
     "text": "Cunene",
     "kind": "river",
     "anchor": "end"
    },
    {
     "x": 586,
     "y": 1828,
     "text": "Orange",
     "kind": "river",
     "anchor": "end"
    },
    {
     "x": 1412,
     "y": 1742,
     "text": "Limpopo",
     "kind": "river",
     "anchor": "middle"
    },
    {
     "x": 1514,
     "y": 1425,
     "text": "Zambezi",
     "kind": "river",
     "anchor": "start"
    },
    {
     "x": 1690,
     "y": 1102,
     "text": "Ruvuma",
     "kind": "river",
     "anchor": "middle"
    },
    {
     "x": 1634,
     "y": 1009,
     "text": "Rufiji",
     "kind": "river",
     "anchor": "start"
    },
    {
     "x": 1664,
     "y": 736,
     "text": "Tana",
     "kind": "river",
     "anchor": "start"
    }
   ],
   "route": []
  }
 },
 "private": {
  "Clementine": {
   "points": 21,
   "orders": [
    "STANDING activity cautious; policy 5 (approach); offer 15; restock 150",
    "IF rations < 40 THEN HOME",
    "PLAN FOLLOW UP 6"
   ],
   "set_aside": [],
   "diary": [
    {
     "date": "April 1854",
     "events": [
      [
       "Went E to hex 117: Veldt; the Nile from SW to W, joined from NE; Acholi village, selling horses.",
       false
      ],
      [
       "The Acholi (33 warriors) made no contact.",
       false
      ],
      [
       "Hunted with 12, at 4 each (+48 rations).",
       false
      ],
      [
       "Ate (−38 rations).",
       false
      ]
     ],
     "rolls": [
      "disaster 4",
      "finding the way 6, upstream −1, guide +1, activity +1, Directional Sense +1, speciality +1 = 9",
      "attitude 4+1, Diplomacy −1 = 4",
      "hunting 6, terrain +2, activity +1, water +1 = 10"
     ]
    },
    {
     "date": "May 1854",
     "events": [
      [
       "Went SW to hex 139: Jungle; the Nile from SE to NE; Bari village.",
       false
      ],
      [
       "The Bari were undecided, so you offered gifts (−15 gifts).",
       false
      ],
      [
       "The Bari (21 warriors) remain undecided.",
       false
      ],
      [
       "Hunted with 12, at 3 each (+36 rations).",
       false
      ],
      [
       "Ate (−38 rations).",
       false
      ]
     ],
     "rolls": [
      "disaster 2",
      "finding the way 5, upstream −1, guide +1, activity +1, Directional Sense +1, speciality +1 = 8",
      "attitude 4+4, Diplomacy −1 = 7",
      "negotiation 2, Diplomacy −1, gifts +3 = 4",
      "hunting 6, activity +1, water +1 = 8",
      "find 3"
     ]
    },
    {
     "date": "June 1854",
     "events": [
      [
       "Went SE to hex 161: Jungle; the Nile from NE to NW; Acholi village.",
       false
      ],
      [
       "The Acholi (18 warriors) are now your friends.",
       false
      ],
      [
       "Hunted with 12, at 3 each (+36 rations).",
       false
      ],
      [
       "Ate (−38 rations).",
       false
      ]
     ],
     "rolls": [
      "disaster 4",
      "finding the way 4, upstream −1, guide +1, activity +1, Directional Sense +1, speciality +1 = 7",
      "attitude 6+5, Diplomacy −1 = 10",
      "hunting 6, activity +1, water +1 = 8",
      "find 2"
     ]
    }
   ],
   "status": {
    "name": "Lady Ottoline Marchbanks",
    "speciality": "Explorer",
    "traits": [
     "Directional Sense(a)",
     "Diplomacy(d)"
    ],
    "fame": 2,
    "levels_to_place": 1,
    "place": "hex 161",
    "country": "Jungle; the Nile from NE to NW; Acholi village",
    "dollars": 40,
    "tickets": 0,
    "stores": [
     [
      "askaris",
      12
     ],
     [
      "bearers",
      24
     ],
     [
      "guides",
      1
     ],
     [
      "canoes",
      3
     ],
     [
      "horses",
      0
     ],
     [
      "camels",
      0
     ],
     [
      "rations",
      166
     ],
     [
      "gifts",
      60
     ],
     [
      "muskets",
      2
     ],
     [
      "water",
      0
     ]
    ],
    "troubles": [],
    "mouths": 38,
    "mode": "canoe",
    "load": 608,
    "capacity": 900,
    "plan": [
     "FOLLOW UP 3"
    ],
    "conditions": [
     "IF rations < 40 THEN HOME"
    ],
    "standing": [
     "activity cautious",
     "mode canoe",
     "policy 5 (approach)",
     "offer 15",
     "water 0",
     "restock 150",
     "slavers pay",
     "sick carry"
    ],
    "hexes": [
     [
      90,
      "Jungle; the Nile from SE to NE, joined from W; Anuak town"
     ],
     [
      116,
      "Veldt; the Nile from E to NW; Acholi village"
     ],
     [
      117,
      "Veldt; the Nile from SW to W, joined from NE; Acholi village, selling horses"
     ],
     [
      139,
      "Jungle; the Nile from SE to NE; Bari village"
     ],
     [
      161,
      "Jungle; the Nile from NE to NW; Acholi village"
     ]
    ],
    "finds": [],
    "relations": [
     "Nuer in 64: friendly",
     "Acholi in 116: friendly",
     "Acholi in 117: not yet friends, 33 warriors",
     "Bari in 139: not yet friends, 21 warriors",
     "Acholi in 161: friendly, 18 warriors"
    ],
    "caches": [
     {
      "number": 3,
      "owner": "Marchbanks",
      "hex": 63,
      "contents": "1 canoe, 20 rations"
     }
    ],
    "route": [
     116,
     117,
     139,
     161
    ],
    "map": {
     "window": [
      860,
      207,
      900,
      470
     ],
     "rows": [
      [
       1230,
       156,
       [
        10,
        11,
        12
       ]
      ],
      [
       1260,
       208,
       [
        13,
        14,
        15
       ]
      ],
      [
       810,
       260,
       [
        28,
        29,
        30,
        31,
        32,
        33,
        34,
        35,
        36,
        37,
        38,
        39,
        40,
        41,
        42
       ]
      ],
      [
       840,
       312,
       [
        55,
        56,
        57,
        58,
        59,
        60,
        61,
        62,
        63,
        64,
        65,
        66,
        67,
        68,
        69
       ]
      ],
      [
       810,
       364,
       [
        82,
        83,
        84,
        85,
        86,
        87,
        88,
        89,
        90,
        91,
        92,
        93,
        94,
        95,
        96
       ]
      ],
      [
       840,
       416,
       [
        108,
        109,
        110,
        111,
        112,
        113,
        114,
        115,
        116,
        117,
        118,
        119,
        120,
        121,
        122
       ]
      ],
      [
       810,
       468,
       [
        130,
        131,
        132,
        133,
        134,
        135,
        136,
        137,
        138,
        139,
        140,
        141,
        142,
        143,
        144
       ]
      ],
      [
       840,
       520,
       [
        152,
        153,
        154,
        155,
        156,
        157,
        158,
        159,
        160,
        161,
        162,
        163,
        164,
        165,
        166
       ]
      ],
      [
       810,
       572,
       [
        174,
        175,
        176,
        177,
        178,
        179,
        180,
        181,
        182,
        183,
        184,
        185,
        186,
        187,
        188
       ]
      ],
      [
       840,
       624,
       [
        197,
        198,
        199,
        200,
        201,
        202,
        203,
        204,
        205,
        206,
        207,
        208,
        209,
        210,
        211
       ]
      ],
      [
       810,
       676,
       [
        220,
        221,
        222,
        223,
        224,
        225,
        226,
        227,
        228,
        229,
        230,
        231,
        232,
        233,
        234
       ]
      ],
      [
       840,
       728,
       [
        243,
        244,
        245,
        246,
        247,
        248,
        249,
        250,
        251,
        252,
        253,
        254,
        255,
        256
       ]
      ]
     ],
     "terrain": {
      "veldt": [
       [
        1230,
        156
       ],
       [
        1290,
        156
       ],
       [
        1350,
        156
       ],
       [
        1260,
        208
       ],
       [
        1320,
        208
       ],
       [
        1380,
        208
       ],
       [
        810,
        260
       ],
       [
        870,
        260
       ],
       [
        930,
        260
       ],
       [
        990,
        260
       ],
       [
        1050,
        260
       ],
       [
        1110,
        260
       ],
       [
        1170,
        260
       ],
       [
        1230,
        260
       ],
       [
        1350,
        260
       ],
       [
        1410,
        260
       ],
       [
        1470,
        260
       ],
       [
        1530,
        260
       ],
       [
        1590,
        260
       ],
       [
        1650,
        260
       ],
       [
        1380,
        312
       ],
       [
        1680,
        312
       ],
       [
        1350,
        364
       ],
       [
        1650,
        364
       ],
       [
        1320,
        416
       ],
       [
        1380,
        416
       ],
       [
        1680,
        416
       ],
       [
        1650,
        468
       ],
       [
        1680,
        520
       ],
       [
        1650,
        572
       ],
       [
        1680,
        624
       ],
       [
        1650,
        676
       ],
       [
        1620,
        728
       ]
      ],
      "mountain": [
       [
        1290,
        260
       ],
       [
        1320,
        312
       ]
      ],
      "jungle": [
       [
        1290,
        364
       ],
       [
        1350,
        468
       ],
       [
        1380,
        520
       ]
      ]
     },
     "marks": {
      "town": [
       [
        1350,
        260
       ],
       [
        1380,
        312
       ],
       [
        1290,
        364
       ],
       [
        1350,
        364
       ],
       [
        1320,
        416
       ],
       [
        1380,
        416
       ],
       [
        1350,
        468
       ],
       [
        1380,
        520
       ]
      ],
      "waterfall": [
       [
        1320,
        312
       ]
      ],
      "cataract": [
       [
        1350,
        364
       ]
      ],
      "unpublished": [
       [
        1290,
        364
       ],
       [
        1320,
        416
       ],
       [
        1380,
        416
       ],
       [
        1350,
        468
       ],
       [
        1380,
        520
       ]
      ],
      "cache": [
       [
        1320,
        312
       ]
      ],
      "here": [
       [
        1380,
        520
       ]
      ]
     },
     "rivers": {
      "great": [
       [
        [
         1296,
         187
        ],
        [
         1290,
         162
        ],
        [
         1314,
         135
        ]
       ],
       [
        [
         1314,
         239
        ],
        [
         1320,
         214
        ],
        [
         1296,
         187
        ]
       ],
       [
        [
         1320,
         264
        ],
        [
         1290,
         266
        ],
        [
         1314,
         239
        ]
       ],
       [
        [
         1356,
         291
        ],
        [
         1350,
         266
        ],
        [
         1320,
         264
        ]
       ],
       [
        [
         1314,
         343
        ],
        [
         1320,
         318
        ],
        [
         1326,
         343
        ]
       ],
       [
        [
         1374,
         343
        ],
        [
         1380,
         318
        ],
        [
         1356,
         291
        ]
       ],
       [
        [
         1296,
         395
        ],
        [
         1290,
         370
        ],
        [
         1314,
         343
        ]
       ],
       [
        [
         1326,
         343
        ],
        [
         1350,
         370
        ],
        [
         1374,
         343
        ]
       ],
       [
        [
         1350,
         420
        ],
        [
         1320,
         422
        ],
        [
         1296,
         395
        ]
       ],
       [
        [
         1374,
         447
        ],
        [
         1380,
         422
        ],
        [
         1350,
         420
        ]
       ],
       [
        [
         1356,
         499
        ],
        [
         1350,
         474
        ],
        [
         1374,
         447
        ]
       ],
       [
        [
         1404,
         499
        ],
        [
         1380,
         526
        ],
        [
         1356,
         499
        ]
       ],
       [
        [
         1596,
         707
        ],
        [
         1620,
         734
        ],
        [
         1654,
         734
        ]
       ]
      ],
      "lesser": [
       [
        [
         1260,
         368
        ],
        [
         1290,
         370
        ],
        [
         1314,
         343
        ]
       ],
       [
        [
         1404,
         395
        ],
        [
         1380,
         422
        ],
        [
         1350,
         420
        ]
       ]
      ],
      "promised": [
       [
        [
         1260,
         368
        ],
        [
         1230,
         370
        ],
        [
         1230,
         370
        ]
       ],
       [
        [
         1404,
         395
        ],
        [
         1410,
         370
        ],
        [
         1410,
         370
        ]
       ],
       [
        [
         1404,
         499
        ],
        [
         1410,
         474
        ],
        [
         1410,
         474
        ]
       ],
       [
        [
         1596,
         707
        ],
        [
         1590,
         682
        ],
        [
         1590,
         682
        ]
       ]
      ]
     },
     "arrows": [
      [
       [
        1239,
        369
       ],
       [
        1226,
        376
       ],
       [
        1224,
        364
       ]
      ],
      [
       [
        1408,
        379
       ],
       [
        1405,
        363
       ],
       [
        1417,
        367
       ]
      ],
      [
       [
        1408,
        483
       ],
       [
        1405,
        467
       ],
       [
        1417,
        471
       ]
      ],
      [
       [
        1592,
        691
       ],
       [
        1583,
        678
       ],
       [
        1595,
        676
       ]
      ]
     ],
     "labels": [
      {
       "x": 90,
       "y": 426,
       "text": "Lagos",
       "kind": "port",
       "anchor": "middle"
      },
      {
       "x": 206,
       "y": 482,
       "text": "Brass",
       "kind": "port",
       "anchor": "middle"
      },
      {
       "x": 206,
       "y": 508,
       "text": "Niger",
       "kind": "river",
       "anchor": "middle"
      }
     ],
     "route": [
      [
       1320,
       416
      ],
      [
       1380,
       416
      ],
      [
       1350,
       468
      ],
      [
       1380,
       520
      ]
     ]
    }
   }
  },
  "Dmitri": {
   "points": 14,
   "orders": [
    "STANDING activity cautious; water 60; sick wait",
    "IF explorer sick THEN REST",
    "PLAN BUY 30 rations; FOLLOW UP 2; MOVE E; HOME"
   ],
   "set_aside": [],
   "diary": [
    {
     "date": "April 1854",
     "events": [
      [
       "Bought from the Teke (−6 gifts, +30 rations).",
       false
      ],
      [
       "Drew water (+22 water).",
       false
      ],
      [
       "Went NE to hex 217: Jungle/swamp; the Congo from NW to SW; Bobangi capital.",
       false
      ],
      [
       "Attacked by the Bobangi, 72 strong.",
       false
      ],
      [
       "Casualties (−10 askaris).",
       false
      ],
      [
       "You were defeated (−1 askari, −9 bearers, −1 guide, −125 rations, −42 gifts, −1 musket, −22 water).",
       false
      ],
      [
       "You were taken captive (−10 bearers).",
       false
      ],
      [
       "After the defeat your plan is HOME, until you send another.",
       true
      ]
     ],
     "rolls": [
      "disaster 6",
      "finding the way 4, upstream −1, guide +1, activity +1, speciality +1 = 6",
      "attitude 1+2 = 3",
      "volley 6",
      "their attack 5",
      "fate 2, Physique +1 = 3"
     ]
    },
    {
     "date": "May 1854",
     "events": [
      [
       "You are still a captive.",
       false
      ]
     ],
     "rolls": [
      "release 1"
     ]
    },
    {
     "date": "June 1854",
     "events": [
      [
       "You were set free in hex 239.",
       false
      ]
     ],
     "rolls": [
      "release 5"
     ]
    }
   ],
   "status": {
    "name": "Prof. Anselm Quartzhammer",
    "speciality": "Geologist",
    "traits": [
     "Physique(a)",
     "Health(d)"
    ],
    "fame": 1,
    "levels_to_place": 0,
    "place": "hex 239",
    "country": "Veldt; the Congo from NE to W; Teke capital",
    "dollars": 0,
    "tickets": 0,
    "stores": [
     [
      "askaris",
      0
     ],
     [
      "bearers",
      0
     ],
     [
      "guides",
      0
     ],
     [
      "canoes",
      0
     ],
     [
      "horses",
      0
     ],
     [
      "camels",
      0
     ],
     [
      "rations",
      0
     ],
     [
      "gifts",
      0
     ],
     [
      "muskets",
      0
     ],
     [
      "water",
      0
     ]
    ],
    "troubles": [],
    "mouths": 1,
    "mode": "foot",
    "load": 0,
    "capacity": 0,
    "plan": [
     "HOME"
    ],
    "conditions": [
     "IF explorer sick THEN REST"
    ],
    "standing": [
     "activity cautious",
     "mode foot",
     "policy 5 (approach)",
     "offer 10",
     "water 60",
     "restock 0",
     "slavers pay",
     "sick wait"
    ],
    "hexes": [
     [
      217,
      "Jungle/swamp; the Congo from NW to SW; Bobangi capital"
     ],
     [
      238,
      "Mountain, 14,800 ft; the Congo from E to W; cataract"
     ],
     [
      239,
      "Veldt; the Congo from NE to W; Teke capital"
     ]
    ],
    "finds": [],
    "relations": [
     "Bobangi in 217: hostile, 60 warriors",
     "Teke in 239: friendly"
    ],
    "caches": [
     {
      "number": 6,
      "owner": "Quartzhammer",
      "hex": 258,
      "contents": "15 gifts"
     }
    ],
    "route": [
     239,
     217,
     239
    ],
    "map": {
     "window": [
      135,
      467,
      900,
      470
     ],
     "rows": [
      [
       180,
       416,
       [
        97,
        98,
        99
       ]
      ],
      [
       360,
       416,
       [
        100,
        101,
        102,
        103,
        104,
        105,
        106,
        107,
        108,
        109,
        110,
        111,
        112
       ]
      ],
      [
       390,
       468,
       [
        123,
        124,
        125,
        126,
        127,
        128,
        129,
        130,
        131,
        132,
        133,
        134
       ]
      ],
      [
       420,
       520,
       [
        145,
        146,
        147,
        148,
        149,
        150,
        151,
        152,
        153,
        154,
        155,
        156
       ]
      ],
      [
       390,
       572,
       [
        167,
        168,
        169,
        170,
        171,
        172,
        173,
        174,
        175,
        176,
        177,
        178
       ]
      ],
      [
       360,
       624,
       [
        189,
        190,
        191,
        192,
        193,
        194,
        195,
        196,
        197,
        198,
        199,
        200,
        201
       ]
      ],
      [
       330,
       676,
       [
        212,
        213,
        214,
        215,
        216,
        217,
        218,
        219,
        220,
        221,
        222,
        223,
        224
       ]
      ],
      [
       360,
       728,
       [
        235,
        236,
        237,
        238,
        239,
        240,
        241,
        242,
        243,
        244,
        245,
        246,
        247
       ]
      ],
      [
       450,
       780,
       [
        257,
        258,
        259,
        260,
        261,
        262,
        263,
        264,
        265,
        266,
        267
       ]
      ],
      [
       480,
       832,
       [
        277,
        278,
        279,
        280,
        281,
        282,
        283,
        284,
        285,
        286,
        287
       ]
      ],
      [
       510,
       884,
       [
        296,
        297,
        298,
        299,
        300,
        301,
        302,
        303,
        304,
        305
       ]
      ],
      [
       540,
       936,
       [
        314,
        315,
        316,
        317,
        318,
        319,
        320,
        321,
        322,
        323
       ]
      ],
      [
       570,
       988,
       [
        332,
        333,
        334,
        335,
        336,
        337,
        338,
        339,
        340
       ]
      ]
     ],
     "terrain": {
      "jungle": [
       [
        180,
        416
       ],
       [
        240,
        416
       ],
       [
        300,
        416
       ],
       [
        360,
        416
       ],
       [
        390,
        468
       ],
       [
        420,
        520
       ],
       [
        390,
        572
       ],
       [
        360,
        624
       ],
       [
        330,
        676
       ],
       [
        360,
        728
       ],
       [
        420,
        728
       ],
       [
        480,
        728
       ],
       [
        450,
        780
       ],
       [
        510,
        780
       ],
       [
        480,
        832
       ],
       [
        750,
        988
       ]
      ],
      "jungle/swamp": [
       [
        630,
        676
       ]
      ],
      "mountain": [
       [
        540,
        728
       ],
       [
        870,
        884
       ]
      ],
      "veldt": [
       [
        600,
        728
       ],
       [
        540,
        832
       ],
       [
        510,
        884
       ],
       [
        540,
        936
       ],
       [
        570,
        988
       ],
       [
        810,
        988
       ]
      ],
      "desert": [
       [
        570,
        884
       ]
      ],
      "lake": [
       [
        840,
        936
       ]
      ]
     },
     "marks": {
      "port": [
       [
        240,
        416
       ]
      ],
      "town": [
       [
        630,
        676
       ],
       [
        480,
        728
       ],
       [
        600,
        728
       ],
       [
        570,
        884
       ],
       [
        870,
        884
       ],
       [
        750,
        988
       ]
      ],
      "cataract": [
       [
        540,
        728
       ],
       [
        570,
        884
       ]
      ],
      "unpublished": [
       [
        630,
        676
       ],
       [
        540,
        728
       ],
       [
        600,
        728
       ]
      ],
      "cache": [
       [
        510,
        780
       ]
      ],
      "here": [
       [
        600,
        728
       ]
      ]
     },
     "rivers": {
      "great": [
       [
        [
         264,
         395
        ],
        [
         240,
         422
        ],
        [
         234,
         447
        ]
       ],
       [
        [
         360,
         680
        ],
        [
         330,
         682
        ],
        [
         296,
         682
        ]
       ],
       [
        [
         606,
         655
        ],
        [
         630,
         682
        ],
        [
         624,
         707
        ]
       ],
       [
        [
         510,
         732
        ],
        [
         480,
         734
        ],
        [
         486,
         759
        ]
       ],
       [
        [
         570,
         732
        ],
        [
         540,
         734
        ],
        [
         510,
         732
        ]
       ],
       [
        [
         624,
         707
        ],
        [
         600,
         734
        ],
        [
         570,
         732
        ]
       ],
       [
        [
         486,
         759
        ],
        [
         510,
         786
        ],
        [
         516,
         811
        ]
       ],
       [
        [
         516,
         811
        ],
        [
         540,
         838
        ],
        [
         546,
         863
        ]
       ],
       [
        [
         540,
         888
        ],
        [
         510,
         890
        ],
        [
         476,
         890
        ]
       ],
       [
        [
         546,
         863
        ],
        [
         570,
         890
        ],
        [
         540,
         888
        ]
       ]
      ],
      "promised": [
       [
        [
         360,
         680
        ],
        [
         390,
         682
        ],
        [
         390,
         682
        ]
       ],
       [
        [
         606,
         655
        ],
        [
         600,
         630
        ],
        [
         600,
         630
        ]
       ]
      ]
     },
     "arrows": [
      [
       [
        381,
        681
       ],
       [
        395,
        676
       ],
       [
        393,
        688
       ]
      ],
      [
       [
        602,
        639
       ],
       [
        593,
        626
       ],
       [
        605,
        624
       ]
      ]
     ],
     "labels": [
      {
       "x": 1634,
       "y": 788,
       "text": "Mombasa",
       "kind": "port",
       "anchor": "start"
      },
      {
       "x": 206,
       "y": 508,
       "text": "Niger",
       "kind": "river",
       "anchor": "middle"
      },
      {
       "x": 286,
       "y": 684,
       "text": "Ogooué",
       "kind": "river",
       "anchor": "end"
      },
      {
       "x": 466,
       "y": 892,
       "text": "Congo",
       "kind": "river",
       "anchor": "end"
      },
      {
       "x": 1664,
       "y": 736,
       "text": "Tana",
       "kind": "river",
       "anchor": "start"
      }
     ],
     "route": [
      [
       600,
       728
      ],
      [
       630,
       676
      ],
      [
       600,
       728
      ]
     ]
    }
   }
  },
  "Gustav": {
   "points": 23,
   "orders": [
    "PLAN SAIL EUROPE; APPEAL UNTIL $2000; SAIL Quelimane"
   ],
   "set_aside": [],
   "diary": [
    {
     "date": "April 1854",
     "events": [
      [
       "You sold the kit and sailed for Europe (−7 askaris, −12 bearers, −14 rations, −6 gifts, −1 musket, +$18).",
       false
      ]
     ],
     "rolls": []
    },
    {
     "date": "May 1854",
     "events": [
      [
       "You published 6 new hexes, and scored 14: 11 for hexes and 3 for the Rufiji.",
       false
      ],
      [
       "Your book earned an extra appeal (+$1000).",
       false
      ],
      [
       "Your book earned an extra appeal (+$200).",
       false
      ],
      [
       "Your book earned an extra appeal (+$100).",
       false
      ]
     ],
     "rolls": [
      "appeal 5+6, fame +2 = 13",
      "appeal 1+5, fame +2 = 8",
      "appeal 2+1, fame +2 = 5"
     ]
    },
    {
     "date": "June 1854",
     "events": [
      [
       "You appealed for funds (+$200).",
       false
      ]
     ],
     "rolls": [
      "appeal 2+4, fame +2 = 8"
     ]
    }
   ],
   "status": {
    "name": "Dr. Philippa Oudekerk",
    "speciality": "Doctor",
    "traits": [
     "Double Diplomacy(a)",
     "Double Physique(d)"
    ],
    "fame": 2,
    "levels_to_place": 1,
    "place": "",
    "country": "",
    "dollars": 1638,
    "tickets": 0,
    "stores": [
     [
      "askaris",
      0
     ],
     [
      "bearers",
      0
     ],
     [
      "guides",
      0
     ],
     [
      "canoes",
      0
     ],
     [
      "horses",
      0
     ],
     [
      "camels",
      0
     ],
     [
      "rations",
      0
     ],
     [
      "gifts",
      0
     ],
     [
      "muskets",
      0
     ],
     [
      "water",
      0
     ]
    ],
    "troubles": [],
    "mouths": 1,
    "mode": "foot",
    "load": 0,
    "capacity": 0,
    "plan": [
     "APPEAL UNTIL $2000",
     "SAIL Quelimane"
    ],
    "conditions": [],
    "standing": [
     "activity normal",
     "mode foot",
     "policy 5 (approach)",
     "offer 10",
     "water 0",
     "restock 0",
     "slavers pay",
     "sick carry"
    ],
    "hexes": [],
    "finds": [],
    "relations": [],
    "caches": [],
    "route": [
     349
    ],
    "map": {
     "window": [
      860,
      753,
      900,
      470
     ],
     "rows": [
      [
       840,
       728,
       [
        243,
        244,
        245,
        246,
        247,
        248,
        249,
        250,
        251,
        252,
        253,
        254,
        255,
        256
       ]
      ],
      [
       810,
       780,
       [
        263,
        264,
        265,
        266,
        267,
        268,
        269,
        270,
        271,
        272,
        273,
        274,
        275,
        276
       ]
      ],
      [
       840,
       832,
       [
        283,
        284,
        285,
        286,
        287,
        288,
        289,
        290,
        291,
        292,
        293,
        294,
        295
       ]
      ],
      [
       810,
       884,
       [
        301,
        302,
        303,
        304,
        305,
        306,
        307,
        308,
        309,
        310,
        311,
        312,
        313
       ]
      ],
      [
       840,
       936,
       [
        319,
        320,
        321,
        322,
        323,
        324,
        325,
        326,
        327,
        328,
        329,
        330,
        331
       ]
      ],
      [
       810,
       988,
       [
        336,
        337,
        338,
        339,
        340,
        341,
        342,
        343,
        344,
        345,
        346,
        347,
        348,
        349
       ]
      ],
      [
       840,
       1040,
       [
        355,
        356,
        357,
        358,
        359,
        360,
        361,
        362,
        363,
        364,
        365,
        366,
        367
       ]
      ],
      [
       810,
       1092,
       [
        372,
        373,
        374,
        375,
        376,
        377,
        378,
        379,
        380,
        381,
        382,
        383,
        384,
        385
       ]
      ],
      [
       840,
       1144,
       [
        391,
        392,
        393,
        394,
        395,
        396,
        397,
        398,
        399,
        400,
        401,
        402,
        403,
        404
       ]
      ],
      [
       810,
       1196,
       [
        410,
        411,
        412,
        413,
        414,
        415,
        416,
        417,
        418,
        419,
        420,
        421,
        422,
        423
       ]
      ],
      [
       840,
       1248,
       [
        430,
        431,
        432,
        433,
        434,
        435,
        436,
        437,
        438,
        439,
        440,
        441,
        442,
        443
       ]
      ]
     ],
     "terrain": {
      "veldt": [
       [
        1620,
        728
       ],
       [
        1590,
        780
       ],
       [
        1500,
        832
       ],
       [
        1560,
        832
       ],
       [
        1530,
        884
       ],
       [
        1380,
        936
       ],
       [
        1440,
        936
       ],
       [
        1500,
        936
       ],
       [
        1560,
        936
       ],
       [
        810,
        988
       ],
       [
        1170,
        988
       ],
       [
        1290,
        988
       ],
       [
        1470,
        988
       ],
       [
        1530,
        988
       ],
       [
        1590,
        988
       ],
       [
        1440,
        1040
       ],
       [
        1500,
        1040
       ],
       [
        1560,
        1040
       ],
       [
        1590,
        1092
       ],
       [
        1620,
        1144
       ],
       [
        1590,
        1196
       ],
       [
        1620,
        1248
       ]
      ],
      "jungle": [
       [
        1530,
        780
       ],
       [
        1320,
        936
       ]
      ],
      "mountain": [
       [
        870,
        884
       ]
      ],
      "jungle/mountain": [
       [
        1470,
        884
       ],
       [
        1230,
        988
       ]
      ],
      "lake": [
       [
        840,
        936
       ]
      ]
     },
     "marks": {
      "town": [
       [
        1530,
        780
       ],
       [
        1500,
        832
       ],
       [
        870,
        884
       ],
       [
        1470,
        884
       ],
       [
        1320,
        936
       ],
       [
        1170,
        988
       ],
       [
        1470,
        988
       ],
       [
        1500,
        1040
       ]
      ],
      "port": [
       [
        1590,
        780
       ],
       [
        1590,
        988
       ]
      ],
      "source": [
       [
        1470,
        884
       ],
       [
        1380,
        936
       ],
       [
        1500,
        936
       ],
       [
        1230,
        988
       ]
      ],
      "cataract": [
       [
        1470,
        884
       ]
      ],
      "unpublished": [],
      "cache": [],
      "here": []
     },
     "rivers": {
      "great": [
       [
        [
         1596,
         707
        ],
        [
         1620,
         734
        ],
        [
         1654,
         734
        ]
       ],
       [
        [
         1500,
         942
        ],
        [
         1500,
         942
        ],
        [
         1494,
         967
        ]
       ],
       [
        [
         1494,
         967
        ],
        [
         1470,
         994
        ],
        [
         1464,
         1019
        ]
       ],
       [
        [
         1524,
         1019
        ],
        [
         1530,
         994
        ],
        [
         1560,
         992
        ]
       ],
       [
        [
         1560,
         992
        ],
        [
         1590,
         994
        ],
        [
         1624,
         994
        ]
       ],
       [
        [
         1464,
         1019
        ],
        [
         1440,
         1046
        ],
        [
         1470,
         1044
        ]
       ],
       [
        [
         1470,
         1044
        ],
        [
         1500,
         1046
        ],
        [
         1524,
         1019
        ]
       ],
       [
        [
         1560,
         1096
        ],
        [
         1590,
         1098
        ],
        [
         1624,
         1098
        ]
       ]
      ],
      "promised": [
       [
        [
         1596,
         707
        ],
        [
         1590,
         682
        ],
        [
         1590,
         682
        ]
       ],
       [
        [
         1386,
         967
        ],
        [
         1410,
         994
        ],
        [
         1410,
         994
        ]
       ],
       [
        [
         1254,
         967
        ],
        [
         1260,
         942
        ],
        [
         1260,
         942
        ]
       ],
       [
        [
         1560,
         1096
        ],
        [
         1530,
         1098
        ],
        [
         1530,
         1098
        ]
       ]
      ],
      "lesser": [
       [
        [
         1470,
         890
        ],
        [
         1470,
         890
        ],
        [
         1464,
         915
        ]
       ],
       [
        [
         1380,
         942
        ],
        [
         1380,
         942
        ],
        [
         1386,
         967
        ]
       ],
       [
        [
         1464,
         915
        ],
        [
         1440,
         942
        ],
        [
         1446,
         967
        ]
       ],
       [
        [
         1230,
         994
        ],
        [
         1230,
         994
        ],
        [
         1254,
         967
        ]
       ],
       [
        [
         1446,
         967
        ],
        [
         1470,
         994
        ],
        [
         1464,
         1019
        ]
       ]
      ]
     },
     "arrows": [
      [
       [
        1592,
        691
       ],
       [
        1583,
        678
       ],
       [
        1595,
        676
       ]
      ],
      [
       [
        1416,
        1001
       ],
       [
        1403,
        994
       ],
       [
        1411,
        986
       ]
      ],
      [
       [
        1262,
        933
       ],
       [
        1265,
        947
       ],
       [
        1253,
        945
       ]
      ],
      [
       [
        1539,
        1097
       ],
       [
        1526,
        1104
       ],
       [
        1524,
        1092
       ]
      ]
     ],
     "labels": [
      {
       "x": 1634,
       "y": 984,
       "text": "Kilwa",
       "kind": "port",
       "anchor": "start"
      },
      {
       "x": 496,
       "y": 1036,
       "text": "Luanda",
       "kind": "port",
       "anchor": "end"
      },
      {
       "x": 496,
       "y": 1152,
       "text": "Benguela",
       "kind": "port",
       "anchor": "end"
      },
      {
       "x": 466,
       "y": 892,
       "text": "Congo",
       "kind": "river",
       "anchor": "end"
      },
      {
       "x": 496,
       "y": 1061,
       "text": "Cuanza",
       "kind": "river",
       "anchor": "end"
      },
      {
       "x": 1690,
       "y": 1102,
       "text": "Ruvuma",
       "kind": "river",
       "anchor": "middle"
      },
      {
       "x": 1634,
       "y": 1009,
       "text": "Rufiji",
       "kind": "river",
       "anchor": "start"
      }
     ],
     "route": [
      [
       1590,
       988
      ]
     ]
    }
   }
  },
  "Kenji": {
   "points": 17,
   "orders": [
    "STANDING water 70; restock 90",
    "PLAN BUY 12 askaris, 1 musket, 1 guide, 26 bearers, 110 rations, 70 gifts; FOLLOW UP 5"
   ],
   "set_aside": [],
   "diary": [
    {
     "date": "April 1854",
     "events": [
      [
       "Bought from Luanda (−$530, +12 askaris, +1 musket, +1 guide, +26 bearers, +110 rations, +70 gifts).",
       false
      ],
      [
       "Drew water (+70 water).",
       false
      ]
     ],
     "rolls": []
    },
    {
     "date": "May 1854",
     "events": [
      [
       "Went E to hex 351.",
       false
      ],
      [
       "Went SE to hex 369.",
       false
      ],
      [
       "Attacked by the Ovimbundu, 21 strong.",
       false
      ],
      [
       "You won; they lost 13 (+15 rations).",
       false
      ],
      [
       "Hunted with 12, at 1 each (+12 rations).",
       false
      ],
      [
       "Ate (−40 rations).",
       false
      ]
     ],
     "rolls": [
      "attitude 2+1 = 3",
      "volley 6",
      "spoils 3",
      "hunting 1, terrain +2, Survivality −1, water +1 = 3"
     ]
    },
    {
     "date": "June 1854",
     "events": [
      [
       "Theft (−9 gifts, −1 bearer).",
       false
      ],
      [
       "Mapped hex 352 from its shore.",
       false
      ],
      [
       "FOLLOW UP 3 was dropped: hex 352 is a lake, which only canoes can enter.",
       true
      ],
      [
       "Ambushed by the Ovimbundu, 8 strong.",
       false
      ],
      [
       "Casualties (−2 askaris).",
       false
      ],
      [
       "You won; they lost 5 (+20 rations).",
       false
      ],
      [
       "Hunted with 11, at 3 each (+33 rations).",
       false
      ],
      [
       "Ate (−37 rations).",
       false
      ],
      [
       "Found Dr. Livingstone, in hex 352: a named prize.",
       false
      ]
     ],
     "rolls": [
      "disaster 1",
      "which disaster 5+4 = 9",
      "theft 6+3 = 9",
      "finding the way 4, upstream −1, guide +1 = 4",
      "attitude 1+2, strength +1, hostile −3 = 1",
      "their attack 4",
      "volley 3",
      "spoils 4",
      "hunting 5, terrain +2, Survivality −1, water +1, resting +1 = 8",
      "find 6",
      "prize 6+6 = 12"
     ]
    }
   ],
   "status": {
    "name": "Horatio Q. Blatherwick",
    "speciality": "Journalist",
    "traits": [
     "Leadership(a)",
     "Survivality(d)"
    ],
    "fame": 2,
    "levels_to_place": 1,
    "place": "hex 369",
    "country": "Veldt; the Cuanza from NE to NW; falls of 60 ft; Ovimbundu village",
    "dollars": 470,
    "tickets": 0,
    "stores": [
     [
      "askaris",
      10
     ],
     [
      "bearers",
      25
     ],
     [
      "guides",
      1
     ],
     [
      "canoes",
      0
     ],
     [
      "horses",
      0
     ],
     [
      "camels",
      0
     ],
     [
      "rations",
      113
     ],
     [
      "gifts",
      61
     ],
     [
      "muskets",
      1
     ],
     [
      "water",
      70
     ]
    ],
    "troubles": [],
    "mouths": 37,
    "mode": "foot",
    "load": 245,
    "capacity": 250,
    "plan": [],
    "conditions": [],
    "standing": [
     "activity normal",
     "mode foot",
     "policy 5 (approach)",
     "offer 10",
     "water 70",
     "restock 90",
     "slavers pay",
     "sick carry"
    ],
    "hexes": [
     [
      352,
      "Lake, 6,000 sq mi; the Cuanza rises, flowing SW"
     ]
    ],
    "finds": [
     "Dr. Livingstone (hex 352)",
     "2 battles"
    ],
    "relations": [
     "Ovimbundu in 369: hostile, 3 warriors"
    ],
    "caches": [],
    "route": [
     350,
     351,
     369
    ],
    "map": {
     "window": [
      150,
      831,
      900,
      470
     ],
     "rows": [
      [
       450,
       780,
       [
        257,
        258,
        259,
        260,
        261,
        262,
        263,
        264,
        265,
        266,
        267
       ]
      ],
      [
       480,
       832,
       [
        277,
        278,
        279,
        280,
        281,
        282,
        283,
        284,
        285,
        286,
        287
       ]
      ],
      [
       510,
       884,
       [
        296,
        297,
        298,
        299,
        300,
        301,
        302,
        303,
        304,
        305
       ]
      ],
      [
       540,
       936,
       [
        314,
        315,
        316,
        317,
        318,
        319,
        320,
        321,
        322,
        323
       ]
      ],
      [
       570,
       988,
       [
        332,
        333,
        334,
        335,
        336,
        337,
        338,
        339,
        340
       ]
      ],
      [
       540,
       1040,
       [
        350,
        351,
        352,
        353,
        354,
        355,
        356,
        357,
        358,
        359
       ]
      ],
      [
       570,
       1092,
       [
        368,
        369,
        370,
        371,
        372,
        373,
        374,
        375,
        376
       ]
      ],
      [
       540,
       1144,
       [
        386,
        387,
        388,
        389,
        390,
        391,
        392,
        393,
        394,
        395
       ]
      ],
      [
       510,
       1196,
       [
        405,
        406,
        407,
        408,
        409,
        410,
        411,
        412,
        413,
        414
       ]
      ],
      [
       480,
       1248,
       [
        424,
        425,
        426,
        427,
        428,
        429,
        430,
        431,
        432,
        433,
        434
       ]
      ],
      [
       450,
       1300,
       [
        444,
        445,
        446,
        447,
        448,
        449,
        450,
        451,
        452,
        453,
        454
       ]
      ],
      [
       480,
       1352,
       [
        464,
        465,
        466,
        467,
        468,
        469,
        470,
        471,
        472,
        473,
        474
       ]
      ]
     ],
     "terrain": {
      "jungle": [
       [
        450,
        780
       ],
       [
        510,
        780
       ],
       [
        480,
        832
       ],
       [
        750,
        988
       ],
       [
        720,
        1040
       ]
      ],
      "veldt": [
       [
        540,
        832
       ],
       [
        510,
        884
       ],
       [
        540,
        936
       ],
       [
        570,
        988
       ],
       [
        810,
        988
       ],
       [
        540,
        1040
       ],
       [
        600,
        1040
       ],
       [
        570,
        1092
       ],
       [
        630,
        1092
       ],
       [
        690,
        1092
       ],
       [
        540,
        1144
       ],
       [
        600,
        1144
       ],
       [
        660,
        1144
       ],
       [
        510,
        1196
       ],
       [
        480,
        1248
       ]
      ],
      "desert": [
       [
        570,
        884
       ],
       [
        450,
        1300
       ],
       [
        480,
        1352
       ]
      ],
      "mountain": [
       [
        870,
        884
       ]
      ],
      "lake": [
       [
        840,
        936
       ],
       [
        660,
        1040
       ]
      ]
     },
     "marks": {
      "town": [
       [
        570,
        884
       ],
       [
        870,
        884
       ],
       [
        750,
        988
       ],
       [
        630,
        1092
       ],
       [
        690,
        1092
       ],
       [
        600,
        1144
       ],
       [
        660,
        1144
       ]
      ],
      "cataract": [
       [
        570,
        884
       ]
      ],
      "port": [
       [
        540,
        1040
       ],
       [
        540,
        1144
       ]
      ],
      "source": [
       [
        660,
        1040
       ]
      ],
      "waterfall": [
       [
        630,
        1092
       ]
      ],
      "unpublished": [
       [
        660,
        1040
       ]
      ],
      "cache": [],
      "here": [
       [
        630,
        1092
       ]
      ]
     },
     "rivers": {
      "great": [
       [
        [
         486,
         759
        ],
        [
         510,
         786
        ],
        [
         516,
         811
        ]
       ],
       [
        [
         516,
         811
        ],
        [
         540,
         838
        ],
        [
         546,
         863
        ]
       ],
       [
        [
         540,
         888
        ],
        [
         510,
         890
        ],
        [
         476,
         890
        ]
       ],
       [
        [
         546,
         863
        ],
        [
         570,
         890
        ],
        [
         540,
         888
        ]
       ],
       [
        [
         570,
         1044
        ],
        [
         540,
         1046
        ],
        [
         506,
         1046
        ]
       ],
       [
        [
         606,
         1071
        ],
        [
         600,
         1046
        ],
        [
         570,
         1044
        ]
       ],
       [
        [
         660,
         1046
        ],
        [
         660,
         1046
        ],
        [
         654,
         1071
        ]
       ],
       [
        [
         654,
         1071
        ],
        [
         630,
         1098
        ],
        [
         606,
         1071
        ]
       ],
       [
        [
         510,
         1356
        ],
        [
         480,
         1358
        ],
        [
         446,
         1358
        ]
       ]
      ],
      "promised": [
       [
        [
         510,
         1356
        ],
        [
         540,
         1358
        ],
        [
         540,
         1358
        ]
       ]
      ]
     },
     "arrows": [
      [
       [
        531,
        1357
       ],
       [
        545,
        1352
       ],
       [
        543,
        1364
       ]
      ]
     ],
     "labels": [
      {
       "x": 1634,
       "y": 984,
       "text": "Kilwa",
       "kind": "port",
       "anchor": "start"
      },
      {
       "x": 496,
       "y": 1036,
       "text": "Luanda",
       "kind": "port",
       "anchor": "end"
      },
      {
       "x": 496,
       "y": 1152,
       "text": "Benguela",
       "kind": "port",
       "anchor": "end"
      },
      {
       "x": 466,
       "y": 892,
       "text": "Congo",
       "kind": "river",
       "anchor": "end"
      },
      {
       "x": 496,
       "y": 1061,
       "text": "Cuanza",
       "kind": "river",
       "anchor": "end"
      },
      {
       "x": 1690,
       "y": 1102,
       "text": "Ruvuma",
       "kind": "river",
       "anchor": "middle"
      },
      {
       "x": 1634,
       "y": 1009,
       "text": "Rufiji",
       "kind": "river",
       "anchor": "start"
      }
     ],
     "route": [
      [
       540,
       1040
      ],
      [
       600,
       1040
      ],
      [
       630,
       1092
      ]
     ]
    }
   }
  },
  "Imogen": {
   "points": 0,
   "orders": [
    "NEW EXPLORER Miss Honoria Tuck",
    "SPECIALITY Botanist",
    "NATIONALITY Irish",
    "SYNDICATE the Cork Fern Society",
    "TRAITS health +1, diplomacy -1",
    "STANDING activity cautious; water 70",
    "IF rations < 30 THEN HOME",
    "PLAN APPEAL; SAIL Mombasa; BUY 12 askaris, 1 musket, 1 guide, 22 bearers, 90 rations, 50 gifts; MOVE W W NW"
   ],
   "set_aside": [],
   "diary": [
    {
     "date": "",
     "events": [
      [
       "You joined the game.",
       false
      ]
     ],
     "rolls": []
    },
    {
     "date": "April 1854",
     "events": [
      [
       "You appealed for funds (+$100).",
       false
      ]
     ],
     "rolls": [
      "appeal 4+2 = 6"
     ]
    },
    {
     "date": "May 1854",
     "events": [
      [
       "You sailed to Mombasa (−1 ticket).",
       false
      ]
     ],
     "rolls": []
    },
    {
     "date": "June 1854",
     "events": [
      [
       "Bought from Mombasa (−$450, +12 askaris, +1 musket, +1 guide, +22 bearers, +90 rations, +50 gifts).",
       false
      ],
      [
       "Drew water (+70 water).",
       false
      ]
     ],
     "rolls": []
    }
   ],
   "status": {
    "name": "Miss Honoria Tuck",
    "speciality": "Botanist",
    "traits": [
     "Health(a)",
     "Diplomacy(d)"
    ],
    "fame": 0,
    "levels_to_place": 0,
    "place": "Mombasa",
    "country": "Veldt",
    "dollars": 650,
    "tickets": 0,
    "stores": [
     [
      "askaris",
      12
     ],
     [
      "bearers",
      22
     ],
     [
      "guides",
      1
     ],
     [
      "canoes",
      0
     ],
     [
      "horses",
      0
     ],
     [
      "camels",
      0
     ],
     [
      "rations",
      90
     ],
     [
      "gifts",
      50
     ],
     [
      "muskets",
      1
     ],
     [
      "water",
      70
     ]
    ],
    "troubles": [],
    "mouths": 36,
    "mode": "foot",
    "load": 211,
    "capacity": 220,
    "plan": [
     "MOVE W W NW"
    ],
    "conditions": [
     "IF rations < 30 THEN HOME"
    ],
    "standing": [
     "activity cautious",
     "mode foot",
     "policy 5 (approach)",
     "offer 10",
     "water 70",
     "restock 0",
     "slavers pay",
     "sick carry"
    ],
    "hexes": [],
    "finds": [],
    "relations": [],
    "caches": [],
    "route": [
     276
    ],
    "map": {
     "window": [
      860,
      545,
      900,
      470
     ],
     "rows": [
      [
       840,
       520,
       [
        152,
        153,
        154,
        155,
        156,
        157,
        158,
        159,
        160,
        161,
        162,
        163,
        164,
        165,
        166
       ]
      ],
      [
       810,
       572,
       [
        174,
        175,
        176,
        177,
        178,
        179,
        180,
        181,
        182,
        183,
        184,
        185,
        186,
        187,
        188
       ]
      ],
      [
       840,
       624,
       [
        197,
        198,
        199,
        200,
        201,
        202,
        203,
        204,
        205,
        206,
        207,
        208,
        209,
        210,
        211
       ]
      ],
      [
       810,
       676,
       [
        220,
        221,
        222,
        223,
        224,
        225,
        226,
        227,
        228,
        229,
        230,
        231,
        232,
        233,
        234
       ]
      ],
      [
       840,
       728,
       [
        243,
        244,
        245,
        246,
        247,
        248,
        249,
        250,
        251,
        252,
        253,
        254,
        255,
        256
       ]
      ],
      [
       810,
       780,
       [
        263,
        264,
        265,
        266,
        267,
        268,
        269,
        270,
        271,
        272,
        273,
        274,
        275,
        276
       ]
      ],
      [
       840,
       832,
       [
        283,
        284,
        285,
        286,
        287,
        288,
        289,
        290,
        291,
        292,
        293,
        294,
        295
       ]
      ],
      [
       810,
       884,
       [
        301,
        302,
        303,
        304,
        305,
        306,
        307,
        308,
        309,
        310,
        311,
        312,
        313
       ]
      ],
      [
       840,
       936,
       [
        319,
        320,
        321,
        322,
        323,
        324,
        325,
        326,
        327,
        328,
        329,
        330,
        331
       ]
      ],
      [
       810,
       988,
       [
        336,
        337,
        338,
        339,
        340,
        341,
        342,
        343,
        344,
        345,
        346,
        347,
        348,
        349
       ]
      ],
      [
       840,
       1040,
       [
        355,
        356,
        357,
        358,
        359,
        360,
        361,
        362,
        363,
        364,
        365,
        366,
        367
       ]
      ]
     ],
     "terrain": {
      "veldt": [
       [
        1680,
        520
       ],
       [
        1650,
        572
       ],
       [
        1680,
        624
       ],
       [
        1650,
        676
       ],
       [
        1620,
        728
       ],
       [
        1590,
        780
       ],
       [
        1500,
        832
       ],
       [
        1560,
        832
       ],
       [
        1530,
        884
       ],
       [
        1380,
        936
       ],
       [
        1440,
        936
       ],
       [
        1500,
        936
       ],
       [
        1560,
        936
       ],
       [
        810,
        988
       ],
       [
        1170,
        988
       ],
       [
        1290,
        988
       ],
       [
        1470,
        988
       ],
       [
        1530,
        988
       ],
       [
        1590,
        988
       ],
       [
        1440,
        1040
       ],
       [
        1500,
        1040
       ],
       [
        1560,
        1040
       ]
      ],
      "jungle": [
       [
        1530,
        780
       ],
       [
        1320,
        936
       ]
      ],
      "mountain": [
       [
        870,
        884
       ]
      ],
      "jungle/mountain": [
       [
        1470,
        884
       ],
       [
        1230,
        988
       ]
      ],
      "lake": [
       [
        840,
        936
       ]
      ]
     },
     "marks": {
      "town": [
       [
        1530,
        780
       ],
       [
        1500,
        832
       ],
       [
        870,
        884
       ],
       [
        1470,
        884
       ],
       [
        1320,
        936
       ],
       [
        1170,
        988
       ],
       [
        1470,
        988
       ],
       [
        1500,
        1040
       ]
      ],
      "port": [
       [
        1590,
        780
       ],
       [
        1590,
        988
       ]
      ],
      "source": [
       [
        1470,
        884
       ],
       [
        1380,
        936
       ],
       [
        1500,
        936
       ],
       [
        1230,
        988
       ]
      ],
      "cataract": [
       [
        1470,
        884
       ]
      ],
      "unpublished": [],
      "cache": [],
      "here": [
       [
        1590,
        780
       ]
      ]
     },
     "rivers": {
      "great": [
       [
        [
         1596,
         707
        ],
        [
         1620,
         734
        ],
        [
         1654,
         734
        ]
       ],
       [
        [
         1500,
         942
        ],
        [
         1500,
         942
        ],
        [
         1494,
         967
        ]
       ],
       [
        [
         1494,
         967
        ],
        [
         1470,
         994
        ],
        [
         1464,
         1019
        ]
       ],
       [
        [
         1524,
         1019
        ],
        [
         1530,
         994
        ],
        [
         1560,
         992
        ]
       ],
       [
        [
         1560,
         992
        ],
        [
         1590,
         994
        ],
        [
         1624,
         994
        ]
       ],
       [
        [
         1464,
         1019
        ],
        [
         1440,
         1046
        ],
        [
         1470,
         1044
        ]
       ],
       [
        [
         1470,
         1044
        ],
        [
         1500,
         1046
        ],
        [
         1524,
         1019
        ]
       ]
      ],
      "promised": [
       [
        [
         1596,
         707
        ],
        [
         1590,
         682
        ],
        [
         1590,
         682
        ]
       ],
       [
        [
         1386,
         967
        ],
        [
         1410,
         994
        ],
        [
         1410,
         994
        ]
       ],
       [
        [
         1254,
         967
        ],
        [
         1260,
         942
        ],
        [
         1260,
         942
        ]
       ]
      ],
      "lesser": [
       [
        [
         1470,
         890
        ],
        [
         1470,
         890
        ],
        [
         1464,
         915
        ]
       ],
       [
        [
         1380,
         942
        ],
        [
         1380,
         942
        ],
        [
         1386,
         967
        ]
       ],
       [
        [
         1464,
         915
        ],
        [
         1440,
         942
        ],
        [
         1446,
         967
        ]
       ],
       [
        [
         1230,
         994
        ],
        [
         1230,
         994
        ],
        [
         1254,
         967
        ]
       ],
       [
        [
         1446,
         967
        ],
        [
         1470,
         994
        ],
        [
         1464,
         1019
        ]
       ]
      ]
     },
     "arrows": [
      [
       [
        1592,
        691
       ],
       [
        1583,
        678
       ],
       [
        1595,
        676
       ]
      ],
      [
       [
        1416,
        1001
       ],
       [
        1403,
        994
       ],
       [
        1411,
        986
       ]
      ],
      [
       [
        1262,
        933
       ],
       [
        1265,
        947
       ],
       [
        1253,
        945
       ]
      ]
     ],
     "labels": [
      {
       "x": 1634,
       "y": 788,
       "text": "Mombasa",
       "kind": "port",
       "anchor": "start"
      },
      {
       "x": 1634,
       "y": 984,
       "text": "Kilwa",
       "kind": "port",
       "anchor": "start"
      },
      {
       "x": 286,
       "y": 684,
       "text": "Ogooué",
       "kind": "river",
       "anchor": "end"
      },
      {
       "x": 466,
       "y": 892,
       "text": "Congo",
       "kind": "river",
       "anchor": "end"
      },
      {
       "x": 1664,
       "y": 736,
       "text": "Tana",
       "kind": "river",
       "anchor": "start"
      }
     ],
     "route": [
      [
       1590,
       780
      ]
     ]
    }
   }
  }
 },
 "rolls": [
  [
   "Clementine",
   "1 disaster",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "1 finding the way",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    5
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    1
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    5
   ]
  ],
  [
   "Clementine",
   "1 land 117",
   6,
   [
    6
   ]
  ],
  [
   "journal",
   "1 name 117",
   2,
   [
    1
   ]
  ],
  [
   "Clementine",
   "1 attitude",
   6,
   [
    4,
    1
   ]
  ],
  [
   "Clementine",
   "1 hunting",
   6,
   [
    6
   ]
  ],
  [
   "Dmitri",
   "1 disaster",
   6,
   [
    6
   ]
  ],
  [
   "Dmitri",
   "1 finding the way",
   6,
   [
    4
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    6
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    3
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    3
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    3
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    2
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    2
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    4
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    2
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    6
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    1
   ]
  ],
  [
   "Dmitri",
   "1 land 217",
   6,
   [
    4
   ]
  ],
  [
   "journal",
   "1 name 217",
   2,
   [
    1
   ]
  ],
  [
   "Dmitri",
   "1 attitude",
   6,
   [
    1,
    2
   ]
  ],
  [
   "Dmitri",
   "1 volley",
   6,
   [
    6
   ]
  ],
  [
   "Dmitri",
   "1 their attack",
   6,
   [
    5
   ]
  ],
  [
   "Dmitri",
   "1 fate",
   6,
   [
    2
   ]
  ],
  [
   "Imogen",
   "1 appeal",
   6,
   [
    4,
    2
   ]
  ],
  [
   "Dmitri",
   "2 release",
   6,
   [
    1
   ]
  ],
  [
   "Gustav",
   "2 appeal",
   6,
   [
    5,
    6
   ]
  ],
  [
   "Gustav",
   "2 appeal",
   6,
   [
    1,
    5
   ]
  ],
  [
   "Gustav",
   "2 appeal",
   6,
   [
    2,
    1
   ]
  ],
  [
   "Kenji",
   "2 attitude",
   6,
   [
    2,
    1
   ]
  ],
  [
   "Kenji",
   "2 volley",
   6,
   [
    6
   ]
  ],
  [
   "Kenji",
   "2 spoils",
   6,
   [
    3
   ]
  ],
  [
   "Kenji",
   "2 hunting",
   6,
   [
    1
   ]
  ],
  [
   "Clementine",
   "2 disaster",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "2 finding the way",
   6,
   [
    5
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    3
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    5
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    1
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    3
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    5
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    1
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    5
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "2 land 139",
   6,
   [
    3
   ]
  ],
  [
   "journal",
   "2 name 139",
   2,
   [
    2
   ]
  ],
  [
   "Clementine",
   "2 attitude",
   6,
   [
    4,
    4
   ]
  ],
  [
   "Clementine",
   "2 negotiation",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "2 hunting",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "2 find",
   6,
   [
    3
   ]
  ],
  [
   "Gustav",
   "3 appeal",
   6,
   [
    2,
    4
   ]
  ],
  [
   "Kenji",
   "3 disaster",
   6,
   [
    1
   ]
  ],
  [
   "Kenji",
   "3 which disaster",
   6,
   [
    5,
    4
   ]
  ],
  [
   "Kenji",
   "3 theft",
   6,
   [
    6,
    3
   ]
  ],
  [
   "Kenji",
   "3 finding the way",
   6,
   [
    4
   ]
  ],
  [
   "Kenji",
   "3 land 352",
   6,
   [
    6
   ]
  ],
  [
   "Kenji",
   "3 land 352",
   6,
   [
    6
   ]
  ],
  [
   "Kenji",
   "3 land 352",
   6,
   [
    2
   ]
  ],
  [
   "Kenji",
   "3 land 352",
   6,
   [
    1
   ]
  ],
  [
   "Kenji",
   "3 land 352",
   6,
   [
    2
   ]
  ],
  [
   "Kenji",
   "3 land 352",
   6,
   [
    6
   ]
  ],
  [
   "Kenji",
   "3 land 352",
   6,
   [
    6
   ]
  ],
  [
   "Kenji",
   "3 attitude",
   6,
   [
    1,
    2
   ]
  ],
  [
   "Kenji",
   "3 their attack",
   6,
   [
    4
   ]
  ],
  [
   "Kenji",
   "3 volley",
   6,
   [
    3
   ]
  ],
  [
   "Kenji",
   "3 spoils",
   6,
   [
    4
   ]
  ],
  [
   "Kenji",
   "3 hunting",
   6,
   [
    5
   ]
  ],
  [
   "Kenji",
   "3 find",
   6,
   [
    6
   ]
  ],
  [
   "Kenji",
   "3 prize",
   6,
   [
    6,
    6
   ]
  ],
  [
   "Clementine",
   "3 disaster",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "3 finding the way",
   6,
   [
    4
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    1
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    2
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    1
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    3
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    3
   ]
  ],
  [
   "Clementine",
   "3 land 161",
   6,
   [
    2
   ]
  ],
  [
   "journal",
   "3 name 161",
   2,
   [
    1
   ]
  ],
  [
   "Clementine",
   "3 attitude",
   6,
   [
    6,
    5
   ]
  ],
  [
   "Clementine",
   "3 hunting",
   6,
   [
    6
   ]
  ],
  [
   "Clementine",
   "3 find",
   6,
   [
    2
   ]
  ],
  [
   "Dmitri",
   "3 release",
   6,
   [
    5
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    3
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    2
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    5
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    1
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   4,
   [
    1
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    1
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    4
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    3
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    2
   ]
  ],
  [
   "journal",
   "rumour Clementine",
   6,
   [
    4
   ]
  ],
  [
   "journal",
   "rumour Dmitri",
   6,
   [
    3
   ]
  ],
  [
   "journal",
   "rumour Dmitri",
   6,
   [
    1
   ]
  ],
  [
   "journal",
   "rumour Dmitri",
   5,
   [
    1
   ]
  ],
  [
   "journal",
   "rumour Dmitri",
   6,
   [
    4
   ]
  ]
 ],
 "dice_fingerprint": "51d0afdc039d50a048f8eb18b2f8c937f6a804f2658af04455d3f0d31e508e54",
 "orders": {
  "dmitri.txt": "9a263cf6275e5de81b9c1383fe2b2c4765bfa199eba251d9f0bcd4d67a0ff5e7",
  "gustav.txt": "6b8dc840c6d9c117b252487908af52558531ac6ae63792453209b98ea89d690b",
  "imogen.txt": "bf5cb6ea2e10b2fe3391d5a2f1edf67b332d8f91ac8bd9edd85739620eb91533",
  "kenji.txt": "dd3309e74b958e12e3744ada5b86b941996bb19af5d787ea4ea1a99d5882ad76",
  "marchbanks.txt": "4ab1264474eb3e115e258a94cd7b4220836fc02f1fa6ed0f152867d31e069364"
 }
}
