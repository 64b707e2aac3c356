engine: diplomacy
title: Game 7
gamemaster: Hester Blotwick

players:
  Austria: {name: Barnaby Gumstrip, email: barnaby@example.org}
  England: {name: Ada Quillfeather, email: ada@example.org}
  France: {name: Émile Papillote, email: emile@example.org}
  Germany: {name: Gustav Tintenfass, email: gustav@example.org}
  Italy: {name: Clementine Postlewick, email: clementine@example.org}
  Russia: {name: Dmitri Carbonov, email: dmitri@example.org}
  Turkey: {name: Fenella Sealwax, email: fenella@example.org}

# This game was running before the zine moved here, so it starts from a position.
start:
  season: Fall
  year: 1903
  units:
    Austria: A Gal, A Ser, A Tri, A Vie, F Gre
    England: A Yor, F Den, F HEL, F NTH, F Nwy
    France: A Bel, A Bur, A Gas, A Mar, F MID, F WES
    Germany: A Kie, A Mun, A Ruh, F Hol
    Italy: A Trl, A Ven, F ION, F TYN
    Russia: A Rum, A StP, A Ukr, A War, F Sev, F Swe
    Turkey: A Arm, A Bul, F AEG, F BLA
  centres:
    Austria: Bud, Gre, Ser, Tri, Vie
    England: Den, Edi, Lon, Lpl, Nwy
    France: Bel, Bre, Mar, Par, Por, Spa
    Germany: Ber, Hol, Kie, Mun
    Italy: Nap, Rom, Tun, Ven
    Russia: Mos, Rum, Sev, StP, Swe, War
    Turkey: Ank, Bul, Con, Smy
