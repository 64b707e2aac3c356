engine: diplomacy
title: Game 8
gamemaster: {name: Percy O’Foolscap, email: game8@example.org}

players:
  Austria: {name: Imogen Staplecross, email: imogen@example.org}
  England: {name: Jasper Mimeo, email: jasper@example.org}
  France: {name: Lucinda Deckle, email: lucinda@example.org}
  Germany: {name: Kenji Letterbox, email: kenji@example.org}
  Italy: {name: Dmitri Carbonov, email: dmitri@example.org}
  Russia: {name: Ada Quillfeather, email: ada@example.org}
  Turkey: {name: Barnaby Gumstrip, email: barnaby@example.org}

start:
  season: Spring
  year: 1902
  units:
    Austria: A Bud, A Ser, A Tri, A Vie, F Gre
    England: A Nwy, F Edi, F NTH, F NRG
    France: A Bur, A Par, A Spa, F Bre, F Por
    Germany: A Ber, A Hol, A Mun, A Ruh, F Den
    Italy: A Tun, A Ven, F ION, F Nap
    Russia: A Gal, A Mos, A Ukr, F BOT, F Rum
    Turkey: A Bul, A Con, F BLA, F Smy
  centres:
    Austria: Bud, Gre, Ser, Tri, Vie
    England: Edi, Lon, Lpl, Nwy
    France: Bre, Mar, Par, Por, Spa
    Germany: Ber, Den, Hol, Kie, Mun
    Italy: Nap, Rom, Tun, Ven
    Russia: Mos, Rum, Sev, StP, War
    Turkey: Ank, Bul, Con, Smy
