# Quoted is text, unquoted an expression, a sequence a list and a mapping a record.
# ticks: 200
# out: 4 1 + 2! true 5 false b
phame: 1
vars:
  hp: 1 + 2
  label: '1 + 2'
  alive: true
  waves: [{count: 5, fast: false}, {count: 8, fast: true}]
  letters: ['a', 'b']
script:
  print: ${hp + 1} ${label + '!'} ${alive} ${waves[0].count} ${waves[0].fast} ${letters[1]}
