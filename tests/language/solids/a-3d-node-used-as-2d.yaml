# status: 1
# kind: 9 bad-operand
# error: 9 node3d
phame: 1
stage:
  - {type: scene3d, children: [{type: mesh, name: crate}]}
script:
  - stage.find('crate').x = 1
  - stage.find('crate').alpha = 0.5
