phame: 1
stage: [{type: button, id: key, focused: true}]
on: {text_input: {print: 'typed ${event.text}'}}
script:
  each_tick:
    - key.visible = tick < 12
    - if: axis('pad_stick_left', 'pad_stick_right') != 0
      then: {print: 'leans at ${tick}'}
