# A double-sided box shows its inside through its outside. An additive card adds, to the 2D below as well.
# ticks: 0
# pixel: 12 32 c00040
# pixel: 52 32 ff00ff
phame: 1
include: _stage.yaml
stage:
  - {type: quad, size: 64, color: blue}
  - type: scene3d
    children:
      - {type: Eye}
      - {type: mesh, x: -20, size: [16, 16, 1], color: red, alpha: 0.5, unlit: true, double_sided: true}
      - {type: Flat, x: 20, color: red, additive: true}
