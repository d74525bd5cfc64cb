# A long text that is added to shares its bytes with the result, and neither shows the other's end.
# ticks: 0
# out: 1000 1001 1002 1002 é x y é
# out: 301000 9 1000 false
phame: 1
script:
  - let stem = ''
  - {repeat: 1000, do: stem += 'é'}
  - let one = stem + 'x'
  - let two = stem + 'yz'
  - let both = one + 'é'
  - print: ${len(stem)} ${len(one)} ${len(two)} ${len(both)} ${stem[999]} ${one[1000]} ${two[1000]} ${both[1001]}
  # Enough for several sweeps.
  - let grown = stem
  - repeat: 300000
    as: i
    do: grown += '${i % 10}'
  - print: ${len(grown)} ${grown[300999]} ${len(stem)} ${'x' in two}
