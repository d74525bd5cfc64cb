# status: 1
# kind: 9 tree-cycle
phame: 1
stage:
  - {type: camera, id: a}
  - {type: camera, id: b, shows: a}
script:
  - wait: 0
  - a.shows = b
