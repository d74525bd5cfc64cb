# let cannot end in a guard.
# ticks: 200
# status: 2
# kind: 7 expression-syntax
phame: 1
script:
  - let n = 1 if tick > 0
