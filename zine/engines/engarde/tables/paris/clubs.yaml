# The clubs, from the best down
# From fans' rules. Total stakes over `divisor` give status; a limit of 0 is none.
Bothwell’s: {code: BW, rank: 1, sl: 12, dues: 30, sp: 8, least_bet: 100, limit: 0, divisor: 500}
Hunter’s: {code: Hunt, rank: 2, sl: 9, dues: 20, sp: 6, limit: 200, divisor: 300}
The Horse Guards: {code: HG, rank: 3, officers_of: Horse Guards, dues: 20, sp: 4, limit: 250, divisor: 300}
The Blue Gables: {code: BG, rank: 4, sl: 7, dues: 15, sp: 4, limit: 150, divisor: 200}
The Frog & Peach: {code: F&P, rank: 5, sl: 5, dues: 10, sp: 3, limit: 100, divisor: 150}
Red Phillips: {code: RP, rank: 6, sl: 3, dues: 5, sp: 2, limit: 50, divisor: 150}
