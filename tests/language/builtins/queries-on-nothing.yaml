# With no instances, count is 0 and the searches find nothing.
# ticks: 200
# out: 0 true true true 0
phame: 1
prefabs:
  Enemy: {}
stage:
  - {type: quad, id: box, size: 10}
script:
  print: ${count(Enemy)} ${first(Enemy) == none} ${box.nearest(Enemy) == none} ${box.first_overlap(Enemy) == none} ${len(box.overlapping(Enemy))}
