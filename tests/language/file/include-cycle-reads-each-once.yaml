# Files may include one another.
# ticks: 200
# out: 3
phame: 1
include: _includes-back.yaml
vars: {ours: theirs + 2}
script:
  print: ${ours}
