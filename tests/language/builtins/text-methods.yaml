# Text joins, splits and changes case, beyond ASCII too.
# ticks: 200
# out: [a, , b] a--b 3
# out: BLÅBÆR øy 6 0
phame: 1
script:
  - let parts = 'a,,b'.split(',')
  - print: ${parts} ${parts.join('-')} ${len(parts)}
  - print: ${'blåbær'.upper()} ${'ØY'.lower()} ${len('blåbær')} ${len('')}
