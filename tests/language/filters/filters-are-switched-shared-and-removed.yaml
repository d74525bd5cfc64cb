# A filter leaves with its node, and is none of its children.
# ticks: 6
# pixel: 8 8 ff0000
# pixel: 24 8 00ffff
# pixel: 40 8 ff0000
# pixel: 56 8 ff0000
# out: [flip, soft] [] gone internal
# out: 2 false
phame: 1
window: {size: [64, 64]}
prefabs:
  Red: {type: quad, size: 16, color: red}
  Negative: {type: Red, filters: [{type: color_matrix, id: flip, invert: 1}]}
stage:
  - {type: Negative, id: off}
  - {type: Red, id: borrower, x: 16}
  - {type: Negative, id: emptied, x: 32}
  - {type: Negative, id: stripped, x: 48}
  - {type: Negative, id: gone, filters: [{type: blur, id: soft, bind: {radius: tick}}]}
script:
  - off.flip.enabled = false
  - borrower.filters = emptied.filters
  - emptied.filters = []
  - stripped.flip.remove()
  - print: ${gone.filters} ${gone.children} ${soft.parent} ${soft.space}
  - wait: 0.05
  - gone.remove()
  - wait: 0.05
  - print: ${soft.radius} ${true if soft else false}
