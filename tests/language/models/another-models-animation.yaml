# status: 1
# error: 8 has no animation 'hop' idle, run, jump or cheer
phame: 1
assets: {slime: ../../../scenes/gems/art/slime.glb, sprout: ../../../scenes/gems/art/sprout.glb}
stage:
  - type: scene3d
    children:
      - {type: model, model: sprout, script: "animation = 'hop'"}
