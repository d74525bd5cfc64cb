# Bools, vectors and lists convert to text.
# ticks: 200
# out: true false [0.5, -1] [a, b] [] [[1], [2, 3]] [true]
phame: 1
vars:
  nothing as list of number: []
script:
  print: ${true} ${1 > 2} ${vec2(0.5, -1)} ${['a', 'b']} ${nothing} ${[[1], [2, 3]]} ${[true]}
