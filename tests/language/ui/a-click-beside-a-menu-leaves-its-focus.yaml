# ticks: 90
# out: true false
# out: false true
phame: 1
stage:
  - {type: column, children: [{type: text_field, id: field, focused: true}, {type: button, id: ok}]}
  - {type: button, id: atlas, y: 300}
script:
  - click: [700, 500]
  - click: atlas
  - wait: 0.05
  - print: ${field.focused} ${ok.focused}
  - press: pad_down
  - wait: 0
  - print: ${field.focused} ${ok.focused}
