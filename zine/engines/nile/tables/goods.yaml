# What an expedition hires and buys: prices, weights and loads.
# dollars: the price in port. gifts: the price inland, for a `lot` (1 unless given); 0 is not sold.
# People weigh something only in a canoe. A musket is also spent inland as `musket_gifts` gifts.
items:
  bearers: {dollars: 5, gifts: 2, weight: 10, carries: 10}
  askaris: {dollars: 10, gifts: 4, weight: 10}
  guides: {dollars: 20, gifts: 5, weight: 10}
  rations: {dollars: 1, gifts: 1, lot: 5, weight: 1}
  gifts: {dollars: 2, weight: 1}
  muskets: {dollars: 10, weight: 1}
  canoes: {dollars: 40, gifts: 10, weight: 40, carries: 300}
  horses: {dollars: 40, gifts: 15, carries: 20}
  camels: {dollars: 60, gifts: 20, carries: 30}
  water: {weight: 1}
explorer_weight: 10
musket_gifts: 5
bearers_to_a_litter: 2
