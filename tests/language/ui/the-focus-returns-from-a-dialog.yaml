# ticks: 30
# out: false true
# out: true
phame: 1
stage:
  - {type: column, children: [{type: button}, {type: button, id: erase, focused: true}]}
  - {type: row, id: dialog, x: 300, visible: false, children: [{type: button, focused: true}, {type: button, id: no}]}
script:
  - wait: 0
  - dialog.visible = true
  - press: right
  - wait: 0
  - print: ${erase.focused} ${no.focused}
  - dialog.visible = false
  - wait: 0
  - print: ${erase.focused}
