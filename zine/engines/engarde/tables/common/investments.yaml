# Investments, and their yearly return in per cent
# From fans' rules, but for War. They pay as Autumn opens, by the year's last campaign.
block: 1000
sale: 90          # per cent
closed_months: 4  # ending with the month of payment: from when the Summer's brigades are known
kinds:
  Arms: {by: brigades, returns: {3: -50, 4: -20, 5: 30, 6: 50, 7: 80, 8: 100}}
  Finance: {by: brigades, returns: {3: 40, 4: 20, 5: 10, 6: -60}}
  Commerce: {by: result, returns: {1: 40, 2: 20, 3: 10, 4: 0, 5: -10, 6: -20}}
  War: {by: result, returns: {1: 100, 2: 50, 3: 10, 4: -10, 5: -50, 6: -100}}
