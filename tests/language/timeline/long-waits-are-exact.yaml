# Waits of many seconds end on their tick.
# ticks: 40000
# out: 257
# out: 4200
# out: 36000
phame: 1
script:
  for: ticks
  in: [36000, 257, 4200]
  do:
    go:
      - wait: ticks / 60
      - print: ${tick}
