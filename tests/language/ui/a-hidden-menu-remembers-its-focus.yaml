# A dialog takes the focus as it appears. When one widget alone goes, its neighbour gets it.
# ticks: 60
# out: second
# out: yes
# out: second
# out: third
# out: first
phame: 1
prefabs:
  Key: {type: button, on: {click: {print: '${name}'}}}
  Dialog: {type: row, x: 300, children: [{type: Key, id: yes, focused: true}]}
functions:
  push(): [{wait: 0}, {press: enter}, {wait: 0.05}]
stage:
  - type: column
    id: menu
    children: [{type: Key, id: first}, {type: Key, id: second, focused: true}, {type: Key, id: third}]
script:
  - push()
  - menu.enabled = false
  - {spawn: Dialog, as: dialog}
  - push()
  - dialog.remove()
  - push()
  - menu.enabled = true
  - push()
  - second.enabled = false
  - push()
  - third.remove()
  - push()
