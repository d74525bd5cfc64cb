# In the middle of a menu on tick 30: text selected, keys held, a list scrolling and a press on its way. The rules of
# state.yaml hold for its samples.
phame: 1
vars: {level: 0.5, presses: 0}
prefabs:
  Item: {type: button, text: Item, on: {click: [presses += 1, remove()]}}
stage:
  - type: row
    size: [800, 600]
    align: stretch
    children:
      - type: column
        width: 400
        children:
          - {type: text_field, id: field, height: 200, focused: true, value: The quick brown fox jumps over the lazy dog}
          - {type: slider, id: knob, height: 200, bind: {value: level}, on: {change: level = value}}
          - {type: toggle, id: switch, height: 200, on: {change: list.visible = not value}}
      - type: scroll_panel
        id: list
        width: 400
        script: {repeat: 20, do: {spawn: Item, into: self}}
script:
  - go: {tween: {list.scroll: 200, list.gap: 9}, in: 0.8}
  - hold: left_shift
  - hold: backspace
  - until: tick == 29
  - release: backspace
  - hold: left
  - wait: 0
  - press: home
  - save_state: sample
  - wait: 0.1
  - release: left
  - print: ${field.selected}
  - type_text: ünï
  - {repeat: 3, do: {press: pad_down}}
  - {hold: pad_down, during: 0.55}
  - press: pad_a
  - wait: 1
  - print: ${field.value} ${field.width} ${level} ${switch.value} ${knob.focused} ${list.scroll} ${presses}
  - quit()
