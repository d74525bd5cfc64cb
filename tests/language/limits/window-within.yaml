# The largest window side and the highest tick rate are allowed.
# ticks: 200
# out: 16384 0.0001
phame: 1
window: {size: [16384, 1], tick_rate: 10000}
script:
  print: ${width} ${dt}
