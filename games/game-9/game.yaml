# With no start and no orders yet, the issue announces this game.
engine: diplomacy
title: Game 9
gamemaster: Hester Blotwick

players:
  Austria: {name: Kenji Letterbox, email: kenji@example.org}
  England: {name: Clementine Postlewick, email: clementine@example.org}
  France: {name: Gustav Tintenfass, email: gustav@example.org}
  Germany: {name: Lucinda Deckle, email: lucinda@example.org}
  Italy: {name: Jasper Mimeo, email: jasper@example.org}
  Russia: {name: Imogen Staplecross, email: imogen@example.org}
  Turkey: {name: Émile Papillote, email: emile@example.org}
