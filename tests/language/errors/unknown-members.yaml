# Members of nodes, records and vectors are checked.
# ticks: 200
# status: 2
# kind: 15 unknown-member
# error: 15 alpha
# kind: 16 unknown-member
# error: 16 steps
# kind: 17 unknown-member
phame: 1
records:
  Move: {steps: 0}
stage:
  - id: box
script:
  - box.aplha = 1
  - let a = Move().step
  - let b = vec2(1, 2).z
