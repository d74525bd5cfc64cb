# out: true false idle
# out: false true ''
# out: none [0, 0, 0]
# ticks: 30
phame: 1
prefabs:
  Thing: {type: model, model: _house.obj}
stage:
  - {type: scene3d, id: view}
script:
  - spawn: Thing
    into: view
    with: {animation: idle, model: ../../../scenes/gems/art/sprout.glb}
    as: thing
  - let head = thing.find('head')
  - print: ${true if head else false} ${thing.find('wall') != none} ${thing.animation}
  - thing.model = '_house.obj'
  - print: ${true if head else false} ${thing.find('wall') != none} '${thing.animation}'
  - thing.model = none
  - print: ${thing.find('wall')} ${thing.bounds().size}
