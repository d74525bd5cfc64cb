# A node cannot be put inside its own descendant.
# ticks: 200
# status: 1
# kind: 10 tree-cycle
phame: 1
stage:
  - id: outer
    children: [{id: inner}]
script:
  - outer.reparent(inner)
