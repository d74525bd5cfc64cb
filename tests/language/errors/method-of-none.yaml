# Calling a method of none is an error.
# ticks: 200
# status: 1
# kind: 9 member-of-none
phame: 1
prefabs:
  Enemy: {}
script:
  - first(Enemy).remove()
