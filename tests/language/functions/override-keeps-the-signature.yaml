# An override takes and gives what its base does.
# ticks: 200
# status: 2
# kind: 14 bad-override
# error: 14 worth
phame: 1
prefabs:
  Enemy:
    functions:
      worth() as number: return 1
  Boss:
    type: Enemy
    functions:
      worth() as text: return 'much'
