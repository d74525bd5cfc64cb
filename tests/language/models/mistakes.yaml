# status: 2
# error: 18 no animation 'rum' did you mean 'run'
# error: 19 line 4: only 3
# error: 20 line 2: '1,5' is not a number
# error: 21 line 5: no material 'wood'
# error: 22 no such file
# error: 23 .glb, .gltf or .obj
# error: 24 only a model
# error: 25 'cross_fade'
#
phame: 1
stage:
  - type: scene3d
    children:
      - type: model
        id: hero
        model: ../../../scenes/gems/art/sprout.glb
        animation: rum
      - {type: model, model: _lost-corner.obj}
      - {type: model, model: _commas.obj}
      - {type: model, model: _no-wood.obj}
      - {type: model, model: _missing.glb}
      - {type: model, model: _house.mtl}
      - {type: model_part}
      - {type: model, cross_fade: -1}
