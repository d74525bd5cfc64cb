# out: 0 0.50
phame: 1
stage:
  - type: scene3d
    children:
      - {type: model, id: held_back, model: ../../../scenes/gems/art/sprout.glb, animation: idle}
      - type: model
        model: ../../../scenes/gems/art/sprout.glb
        animation: idle
        clock: real
        script:
          - paused = true
          - wait: 0.5
          - print: ${held_back.animation_time} ${animation_time:.2f}
          - quit()
