engine: engarde
title: London
gamemaster: Percy O’Foolscap

players:
  Clementine: {name: Clementine Postlewick}
  Fenella: {name: Fenella Sealwax}
  Gustav: {name: Gustav Tintenfass}
  Lucinda: {name: Lucinda Deckle}

house_rules:
  setting: London
  turn: season

# The game came here in mid-play, from this position. tables/ has its one change to the tables.
start:
  next_turn: {season: Summer, year: 1631}
  characters:
    - name: Peregrine Fitzbluster
      player: Clementine
      origin: EA
      sl: 9
      abilities: {str: 12, con: 12, exp: 11, ma: 5}
      practice: {sabre: 1.5}
      rank: Captain
      regiment: RSG
      mistress: Oriana
      club: The Mermaid
      cash: 760
      allowance: 100
      favours: [1, 4]
    - name: Toby Yardarm
      player: Fenella
      origin: EN
      sl: 6
      abilities: {str: 14, con: 11, exp: 10, ma: 4}
      practice: {cutlass: 2.25}
      rank: Midshipman
      regiment: HMS Impudence
      mistress: Moll
      club: The Bag o’ Nails
      cash: 190
      allowance: 50
    - name: Inigo Scattergood
      player: Gustav
      origin: WN
      sl: 7
      abilities: {str: 9, con: 13, exp: 14, ma: 2}
      club: The Tankard
      cash: 1350
      allowance: 110
    - name: Rafe Lackland
      player: Lucinda
      origin: IC
      sl: 3
      abilities: {str: 15, con: 13, exp: 8, ma: 6}
      rank: Private
      regiment: RMF
      club: The Nonesuch
      cash: 120
      allowance: 20
      mentions: {next: [3, 3, 1], permanent: 1}
  mistresses:
    - {name: Araminta, sl: 15, traits: BW}
    - {name: Bess, sl: 6, traits: B}
    - {name: Clemency, sl: 10, traits: I}
    - {name: Dorcas, sl: 8}
    - {name: Ellen, sl: 9, traits: BW}
    - {name: Faith, sl: 12, traits: I}
    - {name: Griselda, sl: 11, traits: W}
    - {name: Isobel, sl: 13, traits: B}
    - {name: Jemima, sl: 7, traits: I}
    - {name: Kezia, sl: 10}
    - {name: Lettice, sl: 14, traits: IW}
    - {name: Moll, sl: 7, traits: B}
    - {name: Nan, sl: 5}
    - {name: Oriana, sl: 12, traits: BW}
    - {name: Prudence, sl: 9, traits: I}
    - {name: Rosamund, sl: 17, traits: BI}
  debts:
    - {debtor: Lackland, owed: 110, due: November 1631}
  muster: {when: July 1631, theatre: the Low Countries, brigades: [Irish, 2nd, Fleet]}
