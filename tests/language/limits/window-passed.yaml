# A window side or a tick rate past its limit is an error.
# ticks: 200
# status: 2
# kind: 8 program-limit
# kind: 9 program-limit
phame: 1
window:
  size: [16385, 1]
  tick_rate: 10001
