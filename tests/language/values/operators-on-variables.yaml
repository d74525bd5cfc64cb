# Operators give at run time what they give on constants.
# ticks: 200
# out: -5 -9 -14 -3.5 -4 1 49 7
# out: true true false false false true
# out: -1 3
phame: 1
vars: {a: -7, b: 2}
script:
  - print: ${a + b} ${a - b} ${a * b} ${a / b} ${a // b} ${a % b} ${a ** b} ${-a}
  - print: ${a < b} ${a <= a} ${a > b} ${a >= b} ${a == b} ${a != b}
  - print: ${-a % -b} ${a // -b}
