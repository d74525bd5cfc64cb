# The selection, a key that repeats, stretched widths and queued text all come back.
# ticks: 200
# out: abcdefghi (defghi) true
# out: abcdefghi (defghi) true
phame: 1
saved: {loaded: false}
stage:
  - type: column
    width: 400
    children: [{type: text_field, id: field, focused: true, value: abcdefgh}]
script:
  - wait: 0.1
  - type_text: i
  - hold: left_shift
  - save_state: typing
  - wait: 0.1
  - hold: left
  - wait: 0.1
  - save_state: selecting
  - wait: 0.45
  - print: ${field.value} (${field.selected}) ${field.width == 400 and not held('left')}
  - quit() if loaded
  - loaded = true
  - load_state: selecting
