# insert, remove_at, extend, index_of, slice and clear.
# ticks: 200
# out: [0, 1, 5, 2, 3, 9]
# out: [0, 5, 2, 3, 9, 7, 5] 1 [5, 2]
# out: [] 0
phame: 1
script:
  - let items = [1, 2, 3]
  - items.insert(0, 0)
  - items.insert(2, 5)
  - items.insert(len(items), 9)
  - print: ${items}
  - items.remove_at(1)
  - items.extend([7, 5])
  - print: ${items} ${items.index_of(5)} ${items.slice(1, 3)}
  - items.clear()
  - print: ${items} ${len(items)}
