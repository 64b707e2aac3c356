engine: diplomacy
players: {France: Fay Testwick, Germany: Gus Testwick}
start:
  year: 1902
  units: {France: [A Bur, A Tyr], Germany: A Mun}
  centres: {France: [Par, Mar], Germany: Mun}
