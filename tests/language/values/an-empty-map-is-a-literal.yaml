# {} is a map wherever its type is known.
# ticks: 0
# out: {a: 1} {} true
phame: 1
vars:
  stock as map of number: {gold: 2}
script:
  - let seen as map of number = {}
  - seen['a'] = 1
  - stock = {}
  - print: ${seen} ${stock} ${stock == {}}
