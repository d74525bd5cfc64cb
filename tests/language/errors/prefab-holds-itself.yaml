# A prefab cannot be its own child.
# ticks: 200
# status: 2
# kind: 8 circular-definition
# error: 8 Doll
phame: 1
prefabs:
  Doll: {children: [{type: Doll}]}
