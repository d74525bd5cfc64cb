# ticks: 120
# out: one two three (ee)
# out: one two three (two three)
# out: one  ()
# out: one  (one )
# out: red green blue (red green blue)
# out: red green blue (red)
# out: red green blue (red green blue)
# out: 123456789012345 ()
# out: false
phame: 1
stage: [{type: text_field, id: field, focused: true, value: one two three, max_length: 15}]
functions:
  look():
    - wait: 0
    - print: ${field.value} (${field.selected})
script:
  - hold: left_shift
  - {repeat: 2, do: {press: left}}
  - look()
  - hold: right_ctrl
  - {repeat: 2, do: {press: left}}
  - look()
  - release: left_shift
  - press: x
  - look()
  - press: a
  - look()
  - release: right_ctrl
  - type_text: red green blue
  - point: [2, 20]
  - hold: mouse_left
  - point: [700, 20]
  - release: mouse_left
  - look()
  - wait: 0.5
  - {repeat: 2, do: {click: [30, 20]}}
  - look()
  - click: [30, 20]
  - look()
  - type_text: "12345678901234567\n"
  - look()
  - click: [700, 500]
  - wait: 0
  - print: ${field.focused}
