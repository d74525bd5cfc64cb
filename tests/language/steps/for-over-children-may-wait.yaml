# A for over a container skips children removed while it waits, and misses new ones.
# ticks: 200
# out: 1 at 0
# out: 3 at 6
phame: 1
prefabs:
  Extra: {x: 4}
stage:
  - id: pen
    children: [{x: 1}, {x: 2, id: second}, {x: 3}]
script:
  for: child
  in: pen
  do:
    - print: ${child.x} at ${tick}
    - second.remove()
    - {spawn: Extra, into: pen}
    - wait: 0.1
