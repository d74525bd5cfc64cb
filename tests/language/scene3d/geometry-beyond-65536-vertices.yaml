# Only the last three of 70,000 positions make the triangle.
# ticks: 0
# pixel: 32 32 00ff00
# pixel: 8 8 000000
phame: 1
include: _stage.yaml
functions:
  points():
    - let all = filled(69997, vec3(0, 0, 0))
    - all.extend([vec3(-20, -20, 0), vec3(20, -20, 0), vec3(0, 20, 0)])
    - return all
stage:
  - type: scene3d
    children:
      - {type: Eye}
      - type: mesh
        color: lime
        unlit: true
        geometry:
          positions: points()
          indices: [69997, 69998, 69999]
