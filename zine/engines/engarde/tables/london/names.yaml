# Names for the ladies, for officers, and for characters whom their players have not named
# Our own. A new game has one lady of each name; her initial is her code.
ladies: [Araminta, Bess, Clemency, Dorcas, Ellen, Faith, Griselda, Hester, Isobel, Jemima, Kezia,
  Lettice, Moll, Nan, Oriana, Prudence, Rosamund, Susannah, Tabitha, Winifred]
forenames: [Ambrose, Barnabas, Crispin, Digby, Endymion, Fulke, Gervase, Humphrey, Inigo, Jasper,
  Kenelm, Lancelot, Marmaduke, Nathaniel, Obadiah, Peregrine, Rafe, Septimus, Toby, Valentine]
surnames: [Addlepate, Bellwether, Catchpole, Dapperling, Everlate, Fairweather, Fitzbluster,
  Gadabout, Halfpenny, Inkhorn, Jackdaw, Kettledrum, Lackland, Makeweight, Nettlebed, Overreach,
  Pennywhistle, Quarrelsome, Rakehell, Scattergood, Swashbrook, Thistledown, Underfoot, Vainlove,
  Wagstaff, Whipstitch, Yardarm, Barleycorn, Cockshut, Doublet, Flummery, Gallimaufry, Hobbledehoy,
  Lickpenny, Mumchance, Popinjay, Rumbelow, Slyboots, Tosspot, Turncoat, Widdershins, Zany]
officers: [Blunderby, Brimstone, Culverin, Drumhead, Flintlock, Gabion, Halberd, Linstock, Matchcord,
  Old-Noll, Pikestaff, Ramrod, Saker, Touchhole, Bandolier, Snaphance, Morion, Tasset]
