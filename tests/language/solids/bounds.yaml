# A mesh's size is centred; a ball's box does not grow as it rolls; a node3d's is round its children.
# ticks: 0
# out: {min: [0, -2, -3], max: [2, 2, 3], center: [1, 0, 0], size: [2, 4, 6]}
# out: [2, 2, 2] 48
# out: [0, -2, -3] [12, 2, 3]
# out: [1, 0, 1] plane
# out: [2, 2, 0] custom [4, 8, 0]
phame: 1
stage:
  - type: scene3d
    children:
      - type: node3d
        id: both
        children:
          - {type: mesh, id: crate, size: [2, 4, 6], x: 1}
          - {type: mesh, id: ball, geometry: sphere, size: 2, x: 11, rotation: [1, 2, 3]}
      - {type: mesh, id: ground, geometry: plane}
      - {type: mesh, id: sail, geometry: {positions: [[0, 0, 0], [2, 0, 0], [0, 2, 0]]}, scale: [2, 4, 1]}
script:
  - print: ${crate.bounds()}
  - print: ${round(ball.bounds().size * 1e6) / 1e6} ${ball.segments}
  - print: ${both.bounds().min} ${round(both.bounds().max)}
  - print: ${ground.size} ${ground.geometry}
  - print: ${sail.size} ${sail.geometry} ${sail.bounds().max}
