# ticks: 60
# args: --print mover.position --print mover.rotation --print mover.scale --print twin.z --print twin.alpha
# out: [60, -120, 180]
# out: [1, 2, 3]
# out: [1, 1, 4]
# out: 180
# out: 0.5
phame: 1
stage:
  - type: scene3d
    children:
      - type: node3d
        id: mover
        velocity: [60, -120, 180]
        script:
          tween: {rotation: [1, 2, 3], scale_z: 4, twin.alpha: 0.5}
          in: 1
      - {type: mesh, id: twin, bind: {z: mover.z}}
