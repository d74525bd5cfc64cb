# A change deep inside a copy does not reach the original.
# ticks: 200
# out: [[1, 2], [3]] [[9, 2], [3, 4]]
# out: [1] [1, 2]
phame: 1
records:
  Bag: {items: [1]}
script:
  - let grid = [[1, 2], [3]]
  - let other = grid
  - other[0][0] = 9
  - other[1].push(4)
  - print: ${grid} ${other}
  - let bags = [Bag(), Bag()]
  - bags[1].items.push(2)
  - print: ${bags[0].items} ${bags[1].items}
