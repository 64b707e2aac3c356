# Titles: the level needed and the level given, status once, and a monthly pension
# The English ladder, with the figures of the Paris one. {forename} is the holder's.
Knight: {sl: 6, new_sl: 10, sp: 10, pension: 0, style: "Sir {forename}"}
Baronet: {sl: 7, new_sl: 11, sp: 10, pension: 10, style: "Sir {forename}"}
Baron: {sl: 8, new_sl: 12, sp: 15, pension: 15, style: Lord}
Viscount: {sl: 9, new_sl: 13, sp: 15, pension: 25, style: Viscount}
Earl: {sl: 10, new_sl: 14, sp: 20, pension: 100, style: the Earl of}
Marquess: {sl: 11, new_sl: 15, sp: 20, pension: 100, style: the Marquess of}
Duke: {sl: 12, new_sl: 16, sp: 25, pension: 150, style: the Duke of}
