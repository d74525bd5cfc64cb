# A condition made true within phase 5 is seen in the next tick.
# ticks: 200
# out: first at 5
# out: second at 6
phame: 1
vars: {open: false}
script:
  - go:
      - until: tick == 5
      - open = true
      - print: first at ${tick}
  - go:
      - until: open
      - print: second at ${tick}
