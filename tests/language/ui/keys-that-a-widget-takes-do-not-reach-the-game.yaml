# Not as events, actions or held keys, and not even once the menu has gone. Other keys do, and so do all without a focus.
# ticks: 30
# out: key x
# out: text (x)
# out: clicked
# out: key space
# out: jump
# out: text ( )
phame: 1
input: {jump: space, down: [down, s]}
on:
  jump: {print: jump}
  down: {print: duck}
  key_down: {print: 'key ${event.key}'}
  key_up:
    expect: event.key == 'x'
  text_input: {print: 'text (${event.text})'}
stage:
  - type: column
    id: menu
    children:
      - {type: button, focused: true}
      - {type: button, on: {click: [{print: clicked}, menu.visible = false]}}
script:
  - press: x
  - press: down # the action, which hides the key
  - wait: 0
  - hold: space
  - wait: 0.1
  - expect: not held('jump') and not held('space') and not menu.visible
  - release: space
  - wait: 0
  - expect: not released('jump')
  - hold: space
