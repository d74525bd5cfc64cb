# Platforms that move together do not knock a rider about, and one that its parent moves is not moved twice.
# ticks: 60
# out: [14, -8] [20, -8] [4, -8]
# out: [14, -8] [20, -8] [4, -8]
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: '.'
    children:
      - id: cage
        position: [100, 100]
        children:
          - {type: Slab, id: floor, children: [{type: Box, id: stowaway, position: [4, -8]}]}
          - {type: Slab, y: -16}
          - {type: Slab, position: [-4, -16], size: [4, 20]}
          - {type: Slab, position: [32, -16], size: [4, 20]}
          - {type: Box, id: passenger, position: [20, -8]}
      - {type: Box, id: rider, position: [114, 92]}
functions:
  report():
    print: ${round(rider.position - cage.position)} ${round(passenger.position)} ${round(stowaway.position)}
script:
  - {for: box, in: Box, do: 'level.move(box, 0, 1)'}
  - {tween: {cage.position: [900, -700]}, in: 0.2}
  - report()
  - cage.position += vec2(-3, 50)
  - report()
