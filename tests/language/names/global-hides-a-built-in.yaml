# An author's global or function wins over a built-in.
# ticks: 200
# out: 99 mine 3
phame: 1
vars: {time: 99, length: 3}
functions:
  sign(n): return 'mine'
script:
  print: ${time} ${sign(1)} ${length}
