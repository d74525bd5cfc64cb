# The stage's script runs first, then each node's in file order, then what they started.
# ticks: 200
# out: the stage
# out: first node
# out: its child
# out: second node
# out: a go
phame: 1
stage:
  - script: {print: first node}
    children: [{script: {print: its child}}]
  - script: {print: second node}
script: [go: {print: a go}, print: the stage]
