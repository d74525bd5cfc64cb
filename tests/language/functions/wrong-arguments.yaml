# The number, names and types of arguments are checked.
# ticks: 200
# status: 2
# kind: 16 bad-arguments
# error: 16 angle
# kind: 17 bad-arguments
# kind: 18 bad-arguments
# error: 18 speed
# kind: 19 type-mismatch
# kind: 20 unknown-function
# error: 20 fire
phame: 1
functions:
  fire(angle, speed = 1): {wait: angle}
script:
  - fire()
  - fire(1, 2, 3)
  - fire(1, sped = 2)
  - fire('left')
  - frie(1)
