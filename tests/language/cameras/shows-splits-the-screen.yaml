# A hidden world is drawn only through the cameras. Each follows its own node, clips, and draws its children on top.
# ticks: 1
# out: [505, 5] [905, 305]
# pixel: 50 50 ff0000
# pixel: 150 50 0000ff
# pixel: 130 50 ffffff
# pixel: 98 90 008000
# pixel: 102 90 000000
# pixel: 5 5 000000
phame: 1
window: {size: [200, 100]}
stage:
  - id: world
    visible: false
    position: 5
    children:
      - {type: quad, size: 10, color: yellow}
      - {type: quad, position: [450, 30], size: [200, 20], color: green}
      - {type: quad, id: one, position: [500, 0], size: 10, origin: 0.5, color: red}
      - {type: quad, id: two, position: [900, 300], size: 10, origin: 0.5, color: blue}
  - {type: camera, id: left, size: 100, shows: world, follow: one}
  - type: camera
    id: right
    x: 100
    size: 100
    shows: world
    follow: two
    children: [{type: quad, position: [880, 300], size: 10}]
script:
  - wait: 0
  - print: ${left.look_at} ${right.look_at}
