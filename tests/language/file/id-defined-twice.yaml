# Two nodes on the stage cannot share an id.
# ticks: 200
# status: 2
# kind: 9 defined-twice
# error: 9 hero
phame: 1
stage:
  - id: hero
  - id: hero
