# Malformed expressions are errors at load.
# ticks: 200
# status: 2
# kind: 14 expression-syntax
# kind: 15 expression-syntax
# kind: 16 expression-syntax
# kind: 17 expression-syntax
# kind: 18 expression-syntax
# kind: 19 expression-syntax
# error: 19 and
phame: 1
vars: {n: 1}
script:
  - n = 1 +
  - n = (1 + 2
  - n = 1 2
  - print: ${n
  - print: ${n:q}
  - expect: n > 0 && n < 2
