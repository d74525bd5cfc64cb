# Plain, hovered, pressed with the focus ring, disabled, and restyled with a child for a skin.
# ticks: 3
# pixel: 20 20 646464
# pixel: 70 20 747474
# pixel: 120 20 212bcc
# pixel: 101 20 00ff00
# pixel: 170 20 282828
# pixel: 220 20 ff0000
phame: 1
window: {size: [250, 40]}
prefabs:
  Key: {type: button, size: 40, background: '#646464', accent: '#0010ff', focus_color: '#00ff00', stroke: 0}
stage:
  - type: row
    gap: 10
    children:
      - {type: Key}
      - {type: Key}
      - {type: Key, focused: true}
      - {type: Key, enabled: false}
      - {type: Key, children: [{type: quad, size: 40, color: red}]}
script: [{point: [70, 20]}, {hold: enter}]
