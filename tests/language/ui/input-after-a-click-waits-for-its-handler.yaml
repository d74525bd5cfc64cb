# A state that is saved meanwhile holds what is waiting.
# ticks: 90
# out: sent hi
# out: sent there
# out: bought
# out: sent there
# out: bought
phame: 1
saved: {loaded: false}
stage:
  - type: text_field
    focused: true
    on:
      submit: [{print: 'sent ${value}'}, value = '']
  - {type: button, id: buy, y: 100, on: {click: [{print: bought}, enabled = false]}}
script:
  - type_text: hi
  - press: enter
  - type_text: there
  - press: enter
  - wait: 0
  - save_state: waiting
  - wait: 0.1
  - buy.focused = true
  - press: enter
  - press: space
  - wait: 0.1
  - quit() if loaded
  - loaded = true
  - load_state: waiting
