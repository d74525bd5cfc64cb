# ticks: 90
# out: ABCD
phame: 1
vars: {pilot: ''}
stage:
  - {type: text_field, id: field, focused: true, bind: {value: '${pilot}'}, on: {change: pilot = value.upper()}}
script:
  - type_text: ad
  - press: left
  - wait: 0.05
  - type_text: b
  - wait: 0.05
  - type_text: c
  - wait: 0.05
  - print: ${field.value}
