# An index below 0 is out of range, when assigning too.
# ticks: 200
# status: 1
# kind: 9 index-out-of-range
# error: 9 -1
phame: 1
vars: {items: [1], at: -1}
script:
  - items[at] = 5
