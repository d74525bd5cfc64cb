# ticks: 0
# pixel: 450 250 ff0000
# pixel: 450 120 ff0000
# pixel: 530 170 000000
# pixel: 280 280 000080
phame: 1
stage:
  - type: scene3d
    ambient: white
    light_color: black
    children: [{type: model, model: _house.obj}]
