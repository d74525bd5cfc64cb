# One that is removed shows nothing, and its children cannot be clicked.
# ticks: 4
# pixel: 8 8 ff0000
# pixel: 24 8 00ff00
# pixel: 40 8 000000
phame: 1
window: {size: [64, 64]}
prefabs:
  Screen:
    vars: {ink as color: red}
    children:
      - type: render_texture
        id: buffer
        size: 16
        children:
          - type: quad
            size: 64
            color: ${ink}
            on: {click: {print: clicked}}
      - {type: image, texture: buffer, touchable: false}
stage:
  - {type: Screen}
  - {type: Screen, x: 16, ink: lime}
  - {type: Screen, x: 32, id: third}
script:
  - third.buffer.remove()
  - click: [8, 8]
