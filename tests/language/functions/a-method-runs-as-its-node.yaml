# In a node's function self is that node, but the coroutine stays its caller's.
# ticks: 200
# out: 10 at 30
phame: 1
stage:
  - id: door
    functions:
      open():
        - wait: 0.5
        - x += 10
script:
  - go: [wait: 0.1, door.remove()]
  - door.open()
  - print: ${door.x} at ${tick}
