# out: true true
phame: 1
prefabs:
  Sprout: {type: model, model: ../../../scenes/gems/art/sprout.glb, animation: run}
stage:
  - {type: scene3d, id: view, children: [{type: Sprout, id: first_one}]}
vars:
  body as node3d: none
script:
  - body = first_one.find('body')
  - body.reparent(view)
  - first_one.find('stalk').remove()
  - first_one.remove()
  - let before = body.bounds()
  - repeat: 600 # enough for the collector to run, and for ids to be used again
    do:
      - {spawn: Sprout, into: view, as: other}
      - other.remove()
      - wait: 0
  - print: ${body.bounds() == before} ${view.node_at(vec2(400, 240)) == body}
  - quit()
