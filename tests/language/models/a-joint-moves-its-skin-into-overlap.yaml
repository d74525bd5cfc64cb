# ticks: 0
# out: none body
phame: 1
stage:
  - type: scene3d
    children:
      - {type: node3d, id: skins}
      - {type: model, id: hero, model: ../../../scenes/gems/art/sprout.glb}
      - {type: mesh, id: wall, x: 5}
script:
  - hero.find('body').reparent(skins)
  - let before = wall.first_overlap(skins)
  - hero.find('right_arm').x = 4.5
  - print: ${before} ${wall.first_overlap(skins)}
