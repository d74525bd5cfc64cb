# A global cannot read one below it, even through a function.
# ticks: 200
# status: 1
# kind: 8 read-before-initialised
# error: 8 later
phame: 1
functions:
  later_value(): return later
vars:
  sooner: later_value()
  later: 2
