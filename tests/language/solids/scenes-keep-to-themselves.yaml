# A node finds only those of its own scene, and boxes that only touch do not overlap. Children are typed as 3D.
# ticks: 0
# out: [inside] beside
# out: 0.5 1 1
phame: 1
prefabs:
  Crate: {type: mesh}
stage:
  - type: scene3d
    id: here
    children:
      - {type: Crate, id: probe}
      - {type: Crate, id: beside, z: 1}
      - {type: Crate, id: inside, position: [0.9, 0.9, 0.5]}
  - {type: scene3d, children: [{type: Crate}]}
script:
  - print: ${probe.overlapping(Crate)} ${probe.nearest(here)}
  - print: ${here.find('inside').z} ${here.children[1].z} ${first(here).scale_z}
