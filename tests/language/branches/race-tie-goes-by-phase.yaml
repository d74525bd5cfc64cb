# A wait beats an until that holds in the same tick.
# ticks: 200
# out: 1
phame: 1
script:
  - {race: [until: tick == 6, wait: 0.1], as: winner}
  - print: ${winner}
