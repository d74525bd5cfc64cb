# out: 400 of 400
# out: none
# ticks: 30
phame: 1
stage:
  - type: scene3d
    id: view
    position: [300, 100]
    size: [300, 200]
    rotation: 20deg
    scale: 1.5
    children:
      - {type: camera3d, position: [4, 5, 6], script: "face([0, 0, 0])"}
      - type: node3d
        rotation_y: 1
        scale: [2, 3, 1]
        children: [{type: mesh, geometry: plane, size: 900, segments: 40}]
script:
  - wait: 0
  - let found = 0
  - repeat: 400 # enough for an index to be built; many lie on the edges of triangles
    as: i
    do:
      - let point = vec3(i % 20 - 10, 0, i // 20 - 10) / 5
      - found += 1 if distance(view.ray(view.to_screen(point)).point, point) < 0.000001 else 0
  - print: ${found} of 400
  - print: ${view.node_at([700, 100])}
