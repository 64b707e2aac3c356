# Titles: the level needed and the level given, status once, and a monthly pension
# From fans' rules, but for the Duke's figures.
Knight: {sl: 6, new_sl: 10, sp: 10, pension: 0, style: the Chevalier}
Baron: {sl: 7, new_sl: 11, sp: 10, pension: 10, style: Baron}
Marquis: {sl: 8, new_sl: 12, sp: 15, pension: 15, style: the Marquis}
Earl: {sl: 9, new_sl: 13, sp: 15, pension: 25, style: Earl}
Viscount: {sl: 10, new_sl: 14, sp: 20, pension: 100, style: the Vicomte}
Count: {sl: 11, new_sl: 15, sp: 20, pension: 100, style: the Comte}
Duke: {sl: 12, new_sl: 16, sp: 25, pension: 150, style: the Duc}
