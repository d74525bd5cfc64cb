# Coroutines inside one waiting function, at any depth, do not share its locals.
# ticks: 200
# out: b 6
# out: a 12
# out: b 12
# out: a 24
phame: 1
functions:
  step(who as text, seconds):
    - wait: seconds
    - print: ${who} ${tick}
  twice(who as text, seconds):
    - step(who, seconds)
    - step(who, seconds)
script:
  - go: twice('a', 0.2)
  - go: twice('b', 0.1)
