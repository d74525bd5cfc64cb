# out: two-sided
# out: mirrored
# out: flat
# out: first
# ticks: 30
phame: 1
stage:
  - type: scene3d
    id: view
    children:
      - {type: mesh, name: too near, z: 4.95, size: 0.02}
      - {type: mesh, name: hidden, z: 4, visible: false}
      - {type: node3d, touchable: false, children: [{type: mesh, z: 3}]}
      - {type: mesh, name: turned away, z: 2, geometry: plane, rotation_x: -90deg}
      - {type: mesh, name: two-sided, z: 1, geometry: plane, rotation_x: -90deg, double_sided: true}
      - {type: mesh, name: mirrored, geometry: plane, rotation_x: 90deg, scale_x: -1}
      - {type: mesh, name: gone, z: -1, scale: 0}
      - {type: mesh, name: flat, z: -2, size: [1, 1, 0]}
      - {type: mesh, name: first, z: -4}
      - {type: mesh, name: second, z: -4}
script:
  repeat: 4
  do:
    - let found = view.node_at([400, 300])
    - print: ${found}
    - found.remove()
