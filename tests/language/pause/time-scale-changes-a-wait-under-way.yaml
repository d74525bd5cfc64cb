# A wait follows the clock when time_scale changes in the middle of it.
# ticks: 200
# out: 45 1.00
phame: 1
script:
  - go: [wait: 0.5, time_scale = 2]
  - wait: 1
  - print: ${tick} ${time:.2f}
