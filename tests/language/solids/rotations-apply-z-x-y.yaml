# Rotations are anticlockwise, and apply about z, then x, then y. A node faces along its -z.
# ticks: 0
# out: [0, 0, -1] [1, 0, 0] [0, 1, 0]
# out: [-1, 0, 0]
# out: [1, 0, 0] [0, 1, 0]
# out: [10, 2, -6] [3, 1, 0]
phame: 1
functions:
  whole(v as vec3): return round(v) + vec3(0, 0, 0)
stage:
  - type: scene3d
    children:
      - {type: node3d, id: plain}
      - {type: node3d, id: turned, rotation_y: 90deg}
      - {type: node3d, id: thrice, rotation: [90deg, 90deg, 90deg]}
      - type: node3d
        x: 10
        rotation_y: 90deg
        scale: 2
        children:
          - {type: node3d, id: inner, y: 1}
script:
  - print: ${plain.forward()} ${plain.right()} ${plain.up()}
  - print: ${whole(turned.forward())}
  - print: ${whole(thrice.right())} ${whole(thrice.forward())}
  - print: ${whole(inner.to_scene([3, 0, 0]))} ${whole(inner.to_local([10, 4, -6]))}
