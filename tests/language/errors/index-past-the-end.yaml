# An index past the end is a run-time error that shows the index.
# ticks: 200
# out: 30
# status: 1
# kind: 11 index-out-of-range
# error: 11 3
phame: 1
script:
  - let items = [10, 20, 30]
  - print: ${items[2]}
  - print: ${items[3]}
