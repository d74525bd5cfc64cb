# Lit cubes, each with a colour and a tilt of its own, that bounce about in a box.
phame: 1
window: {size: [1280, 720], vsync: false}
vars: {n: 20000}
prefabs:
  Cube:
    type: mesh
    size: 0.4
    specular: 0.3
    script:
      loop:
        - until: abs(x) > 32 or abs(y) > 18 or abs(z) > 16
        - velocity_x = -velocity_x if abs(x) > 32
        - velocity_y = -velocity_y if abs(y) > 18
        - velocity_z = -velocity_z if abs(z) > 16
stage:
  - type: scene3d
    id: room
    children:
      - {type: camera3d, z: 50}
      - {type: point_light, z: 20, range: 40}
functions:
  check():
    - let sum = 0
    - for: each
      in: Cube
      do: sum += 32 * (each.x + 3 * each.y + 5 * each.z + 200)
    - return round(sum)
script:
  repeat: n
  as: i
  do:
    spawn: Cube
    into: room
    with:
      position: [37 * i % 1021 / 16 - 32, 53 * i % 571 / 16 - 18, 91 * i % 509 / 16 - 16]
      velocity: [60 * (i % 8 - 3.5) / 16, 60 * (i % 6 - 2.5) / 16, 60 * (i % 10 - 4.5) / 16]
      rotation: [i, 2 * i, 3 * i]
      color: ${hsv(i % 97 / 97, 0.6, 1)}
