# A thousand million units away, a card is still placed to the pixel.
# ticks: 0
# pixel: 24 32 ffffff
# pixel: 23 32 000000
# pixel: 39 32 ffffff
# pixel: 40 32 000000
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    children:
      - type: node3d
        position: [1000000007, 1000000007, 0]
        children: [{type: Eye}, {type: Flat}]
