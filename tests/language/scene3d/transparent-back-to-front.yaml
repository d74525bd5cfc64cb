# Whatever the file order, the opaque comes first and the rest from the back: half red over half lime over blue.
# The opaque card in front of them all is not tinted.
# ticks: 0
# pixel: 32 32 804040
# pixel: 38 26 ffffff
# pixel: 12 32 0000ff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    children:
      - {type: Eye}
      - {type: Flat, position: [5, 5, 6], size: 3}
      - {type: Flat, color: red, alpha: 0.5, z: 2}
      - {type: Flat, color: '#00ff0080', z: 1}
      - {type: Flat, color: blue, size: 64}
