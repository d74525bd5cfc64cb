# pick gives an item, and shuffled a reordered copy.
# ticks: 200
# out: true true true true
phame: 1
script:
  - let items = range(30)
  - let mixed = shuffled(items)
  - let moved = mixed != items
  - mixed.sort()
  - print: ${pick(items) in items} ${moved} ${mixed == items} ${items == range(30)}
