# Each rank's least level, price, monthly pay and status, by a regiment's row
# From fans' programs.
1:
  Private: {sl: 7, price: 0, pay: 12, sp: 6}
  Subaltern: {sl: 8, price: 140, pay: 16, sp: 7}
  Captain: {sl: 9, price: 150, pay: 18, sp: 8}
  Major: {sl: 10, price: 170, pay: 22, sp: 9}
  Lt-Colonel: {sl: 11, price: 190, pay: 26, sp: 10}
  Colonel: {sl: 12, price: 240, pay: 30, sp: 11}
2:
  Private: {sl: 6, price: 0, pay: 10, sp: 5}
  Subaltern: {sl: 7, price: 130, pay: 14, sp: 6}
  Captain: {sl: 8, price: 140, pay: 16, sp: 7}
  Major: {sl: 9, price: 160, pay: 20, sp: 8}
  Lt-Colonel: {sl: 10, price: 180, pay: 24, sp: 9}
  Colonel: {sl: 11, price: 230, pay: 28, sp: 10}
3:
  Private: {sl: 5, price: 0, pay: 10, sp: 4}
  Subaltern: {sl: 6, price: 120, pay: 14, sp: 5}
  Captain: {sl: 7, price: 130, pay: 16, sp: 6}
  Major: {sl: 8, price: 150, pay: 20, sp: 7}
  Lt-Colonel: {sl: 9, price: 170, pay: 24, sp: 8}
  Colonel: {sl: 10, price: 220, pay: 28, sp: 9}
4:
  Private: {sl: 4, price: 0, pay: 8, sp: 3}
  Subaltern: {sl: 5, price: 110, pay: 10, sp: 4}
  Captain: {sl: 6, price: 120, pay: 14, sp: 5}
  Major: {sl: 7, price: 140, pay: 18, sp: 6}
  Lt-Colonel: {sl: 8, price: 160, pay: 22, sp: 7}
  Colonel: {sl: 9, price: 210, pay: 26, sp: 8}
5:
  Private: {sl: 3, price: 0, pay: 8, sp: 3}
  Subaltern: {sl: 4, price: 100, pay: 10, sp: 4}
  Captain: {sl: 5, price: 110, pay: 14, sp: 5}
  Major: {sl: 6, price: 130, pay: 18, sp: 6}
  Lt-Colonel: {sl: 7, price: 150, pay: 22, sp: 7}
  Colonel: {sl: 8, price: 200, pay: 26, sp: 8}
6:
  Private: {sl: 2, price: 0, pay: 6, sp: 2}
  Subaltern: {sl: 3, price: 90, pay: 8, sp: 3}
  Captain: {sl: 4, price: 100, pay: 12, sp: 4}
  Major: {sl: 5, price: 120, pay: 16, sp: 5}
  Lt-Colonel: {sl: 6, price: 140, pay: 20, sp: 6}
  Colonel: {sl: 7, price: 190, pay: 24, sp: 7}
7:
  Private: {sl: 0, price: 0, pay: 4, sp: 1}
  Subaltern: {sl: 2, price: 80, pay: 6, sp: 2}
  Captain: {sl: 3, price: 90, pay: 10, sp: 3}
  Major: {sl: 4, price: 110, pay: 14, sp: 4}
  Lt-Colonel: {sl: 5, price: 130, pay: 18, sp: 5}
  Colonel: {sl: 6, price: 180, pay: 22, sp: 6}
8:
  Private: {sl: 0, price: 0, pay: 4, sp: 0}
  Subaltern: {sl: 2, price: 70, pay: 6, sp: 1}
  Captain: {sl: 3, price: 80, pay: 10, sp: 2}
  Major: {sl: 4, price: 100, pay: 14, sp: 3}
  Lt-Colonel: {sl: 5, price: 120, pay: 18, sp: 4}
  Colonel: {sl: 6, price: 170, pay: 22, sp: 5}
9:
  Private: {sl: 0, price: 0, pay: 2, sp: 0}
  Subaltern: {sl: 0, price: 60, pay: 4, sp: 0}
  Captain: {sl: 2, price: 70, pay: 8, sp: 1}
  Major: {sl: 3, price: 90, pay: 12, sp: 2}
  Lt-Colonel: {sl: 4, price: 110, pay: 16, sp: 3}
  Colonel: {sl: 5, price: 160, pay: 20, sp: 4}
10:
  Private: {sl: 0, price: 0, pay: 2, sp: 0}
  Subaltern: {sl: 0, price: 50, pay: 4, sp: 0}
  Captain: {sl: 2, price: 60, pay: 8, sp: 0}
  Major: {sl: 3, price: 80, pay: 12, sp: 1}
  Lt-Colonel: {sl: 4, price: 100, pay: 16, sp: 2}
  Colonel: {sl: 5, price: 150, pay: 20, sp: 3}
