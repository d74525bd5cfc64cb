# face works in the scene's space, whatever the parents do, and leaves the node upright.
# ticks: 0
phame: 1
stage:
  - type: scene3d
    children:
      - type: node3d
        position: [1, 2, 3]
        rotation_y: 2
        children:
          - {type: camera3d, id: eye, x: 4, rotation_z: 1}
script:
  - let at = eye.to_scene([0, 0, 0])
  - for: target
    in: "[vec3(5, 1, -7), vec3(-9, 30, 2), at + vec3(0, -4, 0)]"
    do:
      - eye.face(target)
      - expect: distance(eye.forward(), normalize(target - at)) < 1e-9
      - expect: abs(eye.right().y) < 1e-9
