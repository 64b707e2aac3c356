# Birth: abilities, class, rank among brothers and the father's means
# Our own.
origins:
  2: {nation: Irish, faith: Anglican}
  3: {nation: Irish, faith: Catholic}
  4: {nation: Welsh, faith: Nonconformist}
  5: {nation: English, faith: Nonconformist}
  6: {nation: English, faith: Anglican}
  10: {nation: Scottish, faith: Nonconformist}
  11: {nation: English, faith: Catholic}
  12: {nation: Welsh, faith: Anglican}
