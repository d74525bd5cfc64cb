# status: 2
# error: 9 'chear' did you mean 'cheer'
phame: 1
stage:
  - type: scene3d
    children:
      - type: model
        model: ../../../scenes/gems/art/sprout.glb
        script: animation = 'chear'
