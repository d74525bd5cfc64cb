# out: ball wall none
# out: ball 4.00 [0, 0, 5] [0, 0, -1]
# out: [2, 0, -3] [0, 0, 1] 8
# out: none [0, 9, 2] [0, 0, 0]
# ticks: 30
phame: 1
stage:
  - type: scene3d
    id: view
    children:
      - {type: mesh, name: wall, z: -3.5, size: [6, 6, 1]}
      - {type: mesh, name: ball, geometry: sphere, size: 2}
script:
  - print: ${view.node_at([400, 300])} ${view.node_at([495, 205])} ${view.node_at([10, 10])}
  - let seen = view.ray([400, 300])
  - print: ${seen.node} ${seen.distance:.2f} ${seen.origin} ${seen.direction}
  - let hit = view.cast([2, 0, 5], [0, 0, -7])
  - print: ${hit.point} ${hit.normal} ${hit.distance}
  - let miss = view.cast([0, 9, 5], [0, 0, -1], 3)
  - print: ${miss.node} ${miss.point} ${miss.normal}
