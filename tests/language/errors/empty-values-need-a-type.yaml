# none and an empty list say nothing of their type.
# ticks: 200
# status: 2
# kind: 9 type-needed
# kind: 10 type-needed
# kind: 12 type-needed
phame: 1
vars:
  target: none
  path: []
script:
  - let hit = none
