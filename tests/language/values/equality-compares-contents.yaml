# Texts, vectors, lists and records are equal by value; nodes by identity.
# ticks: 200
# out: true true false true false true false
phame: 1
records:
  Pair: {left: 0, right: 0}
stage:
  - id: a
  - id: b
script:
  - let half = 'a'
  - print: ${half + 'b' == 'ab'} ${vec2(1, 2) == vec2(1, 2)} ${[1, 2] == [2, 1]} ${Pair(1) == Pair(1, 0)} ${Pair(1) == Pair(2)} ${a == a} ${a == b}
