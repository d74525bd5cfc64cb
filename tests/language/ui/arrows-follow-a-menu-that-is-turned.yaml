# By its own rotation or a camera's. On its side, it is gone through by left and right.
# ticks: 90
# out: b c a
# out: b c a
# out: c b a
# out: c b a
phame: 1
prefabs:
  Stop: {type: button}
functions:
  walk(key as input, steps as number):
    - let seen as list of text = []
    - repeat: steps
      do: [{press: '${key}'}, {wait: 0}, {for: one, in: Stop, do: seen.push(one.name) if one.focused}]
    - print: ${seen.join(' ')}
stage:
  - type: camera
    id: eye
    children:
      - type: column
        id: menu
        position: [200, 100]
        width: 300
        rotation: 10deg
        children: [{type: Stop, id: a, focused: true}, {type: Stop, id: b}, {type: Stop, id: c}]
script:
  - walk('down', 3)
  - menu.rotation = 0
  - eye.angle = 0.5
  - walk('down', 3)
  - eye.angle = 0
  - menu.rotation = 90deg
  - walk('right', 3)
  - menu.rotation = 180deg
  - walk('down', 3)
