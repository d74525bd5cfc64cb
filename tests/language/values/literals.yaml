# Numbers, degrees, both kinds of quote, and splices within literals.
# ticks: 200
# out: 1.5 true true it's n is 3
phame: 1
script:
  - let n = 3
  - let a = "it's"
  - let b = 'n is ${n}'
  - print: ${1.5} ${180deg == pi} ${-90deg == -pi / 2} ${a} ${b}
