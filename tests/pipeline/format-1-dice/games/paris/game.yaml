engine: engarde
title: Paris
gamemaster: Hester Blotwick

players:
  Ada: {name: Ada Quillfeather}
  Barnaby: {name: Barnaby Gumstrip}
  Dmitri: {name: Dmitri Carbonov}
  Émile: {name: Émile Papillote}
  Imogen: {name: Imogen Staplecross}
  Jasper: {name: Jasper Mimeo}
  Kenji: {name: Kenji Letterbox}    # joins in this issue

house_rules:
  setting: Paris
  turn: season

# The game came here in mid-play, from this position.
start:
  next_turn: {season: Spring, year: 1621}
  characters:
    - name: Aristide Lapanache
      player: Ada
      sl: 15
      abilities: {str: 13, con: 12, exp: 12, ma: 6}
      practice: {sabre: 5.5}
      skills: {horsemanship: 2}
      title: Baron
      rank: Brigadier-General
      brevet: yes
      mistress: Roxane
      club: Bothwell’s
      cash: 3120
      allowance: 100
      investments: {Commerce: 2000}
      favours: [4, 7, 8]
      mentions: {next: [6, 3, 3], permanent: 3}
    - name: Honoré Troisplumes
      player: Barnaby
      sl: 12
      abilities: {str: 9, con: 14, exp: 11, ma: 4}
      practice: {rapier: 3.25}
      title: Knight
      rank: Major
      regiment: KM
      post: Commissioner of Public Safety
      post_expires: October 1621
      mistress: Delphine
      club: Hunter’s
      cash: 910
      allowance: 50
      favours: [3, 4, 7]
      mentions: {permanent: 2}
    - name: César Rodomont
      player: Dmitri
      sl: 9
      abilities: {str: 16, con: 11, exp: 13, ma: 2}
      practice: {rapier: 2}
      rank: Captain
      regiment: CG
      club: Hunter’s
      cash: 1480
      allowance: 125
      favours: [1]
    - name: Valère Jolicœur
      player: Émile
      sl: 8
      abilities: {str: 11, con: 10, exp: 15, ma: 3}
      practice: {sabre: 1.75}
      rank: Captain
      regiment: DG
      post: Regimental Adjutant
      post_expires: August 1621
      mistress: Fanchon
      club: The Blue Gables
      cash: 530
      allowance: 50
      favours: [1, 1, 1]
    - name: Blaise Quiproquo
      player: Imogen
      sl: 6
      abilities: {str: 12, con: 13, exp: 9, ma: 5}
      rank: Subaltern
      regiment: GDMD
      mistress: Ninon
      club: The Frog & Peach
      cash: 240
      allowance: 20
      favours: [1]
    - name: Gaspard Sanssouci
      player: Jasper
      sl: 4
      abilities: {str: 14, con: 9, exp: 10, ma: 4}
      rank: Private
      regiment: RM
      club: Red Phillips
      cash: 95
      allowance: 5
      lonely: 1
  mistresses:
    - {name: Amarante, sl: 14, traits: BW}
    - {name: Blandine, sl: 7}
    - {name: Clothilde, sl: 11, traits: I}
    - {name: Delphine, sl: 12, traits: BW}
    - {name: Eglantine, sl: 9, traits: B}
    - {name: Fanchon, sl: 8, traits: B}
    - {name: Gervaise, sl: 5, traits: W}
    - {name: Hortense, sl: 13, traits: IW}
    - {name: Isaure, sl: 17, traits: B}
    - {name: Jacinthe, sl: 10}
    - {name: Léonie, sl: 11, traits: BW}
    - {name: Mélisande, sl: 15, traits: I}
    - {name: Ninon, sl: 8, traits: W}
    - {name: Odile, sl: 9, traits: IW}
    - {name: Perpétue, sl: 6, traits: I}
    - {name: Roxane, sl: 16, traits: BIW}
    - {name: Sidonie, sl: 10, traits: B}
    - {name: Toinette, sl: 4, traits: B}
    - {name: Ursule, sl: 12}
    - {name: Victoire, sl: 13, traits: B}
  debts:
    - {debtor: Sanssouci, owed: 330, due: May 1621}
    - {debtor: Quiproquo, owed: 220, due: July 1621}
    - {debtor: Jolicœur, owed: 300, due: June 1621, creditor: Lapanache}
