# An initial value cannot read a later node's.
# ticks: 200
# status: 1
# kind: 8 read-before-initialised
# error: 8 reach
phame: 1
stage:
  - {id: early, x: late.reach}
  - {id: late, vars: {reach: random()}}
