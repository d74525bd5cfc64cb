# A wait that is a whole number of ticks but for rounding takes no extra tick.
# ticks: 200
# out: 18 36 102
phame: 1
script:
  - wait: 0.1 + 0.2
  - let a = tick
  - wait: 0.1 * 3
  - let b = tick
  - wait: 1.1
  - print: ${a} ${b} ${tick}
