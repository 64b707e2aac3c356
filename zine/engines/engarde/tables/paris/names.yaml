# Names for the ladies, for officers, and for characters whom their players have not named
# Our own. A new game has one lady of each name; her initial is her code.
ladies: [Amarante, Blandine, Clothilde, Delphine, Eglantine, Fanchon, Gervaise, Hortense, Isaure,
  Jacinthe, Léonie, Mélisande, Ninon, Odile, Perpétue, Roxane, Sidonie, Toinette, Ursule, Victoire]
forenames: [Achille, Anatole, Aristide, Balthazar, Blaise, César, Cyprien, Eustache, Fabrice, Gaspard,
  Hilaire, Honoré, Isidore, Lazare, Marius, Octave, Onésime, Prosper, Rémy, Séraphin, Thibault, Valère]
surnames: [Beauregret, Bellefeuille, Boutefeu, Brisemiche, Chanteclair, Coupejarret, Crèvecœur,
  Dubuvard, Fanfaron, Fierabras, Gâtesauce, Grandchapeau, Haut-Talon, Jolicœur, Lapanache,
  Malappris, Montretout, Narquois, Ormolu, Passepoil, Piquefort, Quiproquo, Rabatjoie, Rodomont,
  Sanssouci, Tournebride, Tranchemont, Troisplumes, Vauxrien, Ventrebleu,
  Bontemps, Cassecou, Dorlote, Escarpin, Flamberge, Galimatias, Hurluberlu, Lanternier, Matamore,
  Mirliflore, Patatras, Rocambole, Saperlotte, Tintamarre, Vertugadin]
officers: [d’Aigrefin, de Barbegrise, de Bassecour, de Boisvert, de Cassenoix, du Clairon,
  d’Escarmouche, de Fauxpas, du Glacis, de Grognard, de Hautbois, de la Mèche, de Malchance,
  du Mousquet, de Pertuisane, du Ravelin, de Tambour, de Vieuxfer, de la Gamelle, du Bivouac]
