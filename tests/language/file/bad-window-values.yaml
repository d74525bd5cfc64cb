# A window's values are checked.
# ticks: 200
# status: 2
# kind: 11 bad-value
# error: 11 stretch
# kind: 12 bad-value
# kind: 13 bad-value
# error: 13 black
phame: 1
window:
  scale: strech
  tick_rate: 0
  background: blakc
