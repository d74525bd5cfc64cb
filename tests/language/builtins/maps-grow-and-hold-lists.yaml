# A map takes many keys made at run time, and its values are places.
# ticks: 200
# out: 500 [499, 1] k0
phame: 1
vars:
  table as map of list of number: {}
script:
  - repeat: 500
    as: i
    do: table['k${i}'] = [i]
  - table['k499'].push(1)
  - print: ${len(table)} ${table['k499']} ${table.keys()[0]}
