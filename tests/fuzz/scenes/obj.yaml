phame: 1
stage:
  - type: scene3d
    id: view
    children:
      - {type: model, id: it, model: input.obj}
      - {type: camera3d, z: 4}
script:
  - each_tick:
      print: ${it.bounds()} ${view.cast(vec3(0, 0, 4), vec3(0, 0, -1)).distance}
