# Comments, lone brackets and quoted values are fine.
# ticks: 200
# out: 1) go
# out: sad :(
# out: Ready?
# out: Wave #3: Score 0
# out: it's 3
phame: 1
vars: # the only one
  n: 3 # a comment
script:
  - print: 1) go
  - print: sad :(
  - {print: Ready?}
  - {print: 'Wave #3: Score ${n - 3}'}
  - print: it's ${n}
