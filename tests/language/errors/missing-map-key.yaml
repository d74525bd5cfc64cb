# Reading a key that is not there names the key.
# ticks: 200
# status: 1
# kind: 10 missing-map-key
# error: 10 plum
phame: 1
vars:
  stock as map of number: {pear: 1}
script:
  - print: ${stock['plum']}
