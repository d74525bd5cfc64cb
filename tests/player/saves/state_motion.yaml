# As state.yaml, for models and for movement on a map.
phame: 1
stage:
  - type: tilemap
    id: level
    rows: ['....', '....', '####']
    legend: {'#': {solid: true}}
    children:
      - {type: quad, id: lift, position: [0, 20], size: [32, 4], one_way: true}
      - {type: quad, id: hero, position: [8, 0], size: 10}
  - type: scene3d
    size: 8
    children:
      - {type: model, id: slime, model: slime.glb, cross_fade: 0.5}
      - type: mesh
        id: sail
        geometry:
          positions: [[0, 0, 0], [1, 0, 0], [0, 2, 0]]
      - {type: mesh, id: twin}
script:
  - level.move(hero, 0, 500)
  - twin.geometry = sail.geometry
  - go: {tween: {lift.position: [24, 12]}, in: 1}
  - wait: 0.3
  - slime.animation = 'hop'
  - wait: 0.2
  - save_state: sample
  - wait: 0.1
  - print: ${hero.position} ${slime.animation_time} ${slime.find('slime').scale}
  - wait: 1.5
  - print: ${hero.position} ${level.on_ground(hero)} ${twin.size}
  - quit()
