# out: [wall, front door]
# out: [-2, 0, 0] [2, 2, 0]
# out: true false
# out: true
# out: [0, 0, 0] none
# ticks: 30
phame: 1
assets: {house: _house.obj}
stage:
  - type: scene3d
    children:
      - {type: mesh, id: visitor, x: 10}
      - type: model
        model: house
        vars:
          door: find('front door')
        script:
          - print: ${children}
          - print: ${bounds().min} ${bounds().max}
          - print: ${door.overlaps(self) == overlaps(door)} ${visitor.first_overlap(parent) == self}
          - door.position = vec3(11, 0, 0.2)
          - print: ${visitor.first_overlap(parent) == self}
          - door.remove()
          - print: ${bounds().min} ${find('front door')}
