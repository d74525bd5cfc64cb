# A for's name, the clock, parent and children cannot be assigned.
# ticks: 200
# status: 2
# kind: 16 not-assignable
# kind: 17 not-assignable
# kind: 18 not-assignable
# kind: 19 not-assignable
# kind: 20 not-assignable
# kind: 21 not-assignable
phame: 1
stage:
  - id: box
script:
  - for: n
    in: [1, 2]
    do: n = 3
  - tick = 0
  - time += 1
  - box.parent = none
  - box.children.clear()
  - box.clock = 'real'
