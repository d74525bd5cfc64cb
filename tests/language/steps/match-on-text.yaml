# match on text compares with each literal.
# ticks: 200
# out: go left
# out: go right
# out: go nowhere
phame: 1
script:
  for: way
  in: ['left', 'right', 'up']
  do:
    match: way
    cases:
      left: {print: go left}
      'right': {print: go right}
    else: {print: go nowhere}
