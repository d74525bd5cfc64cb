# get, keys, erase and clear; a key that is erased and set again goes last.
# ticks: 200
# out: 1 0 [b, a]
# out: [a, b] true
# out: 0
phame: 1
vars:
  stock as map of number: {b: 2, a: 1}
script:
  - print: ${stock.get('a', 0)} ${stock.get('z', 0)} ${stock.keys()}
  - stock.erase('b')
  - stock['b'] = 3
  - print: ${stock.keys()} ${'z' not in stock}
  - stock.clear()
  - print: ${len(stock)}
