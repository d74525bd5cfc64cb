# After wait 0, the next wait counts from the tick.
# ticks: 200
# out: 17
phame: 1
script:
  - wait: 0.12
  - wait: 0
  - wait: 0.12
  - print: ${tick}
