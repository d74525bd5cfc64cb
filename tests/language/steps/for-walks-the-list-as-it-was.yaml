# Changes to a list or map during a for are not seen by it.
# ticks: 200
# out: [1, 2] [1, 9, 0, 0]
# out: [a, b]
phame: 1
vars:
  items: [1, 2]
  stock as map of number: {a: 1, b: 2}
script:
  - let seen as list of number = []
  - for: item
    in: items
    do:
      - seen.push(item)
      - items[1] = 9
      - items.push(0)
  - print: ${seen} ${items}
  - let names as list of text = []
  - for: key
    in: stock
    do:
      - names.push(key)
      - stock.clear()
  - print: ${names}
