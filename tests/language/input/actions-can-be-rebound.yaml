# A binding outlasts restart() and load_state. The key that a button captures does nothing else.
# ticks: 30
# out: [space, pad_a] [left, a]
# out: [j, pad_a] [left]
# out: jump
# out: [j, pad_a]
# out: [space, pad_a]
phame: 1
input: {jump: [space, pad_a], left: [left, a]}
saved: {stage_of_test: 0}
on:
  jump: {print: jump}
stage:
  - type: button
    id: chooser
    on:
      captured:
        - let keys = bindings('jump')
        - keys[0] = event.button
        - rebind('jump', keys)
script:
  - if: stage_of_test == 0
    then:
      - print: ${bindings('jump')} ${bindings('left')}
      - chooser.capturing = true
      - rebind('left', ['left', 'left'])
      - press: j
      - wait: 0.05
      - print: ${bindings('jump')} ${bindings('left')}
      - stage_of_test = 1
      - restart()
      - return
  - save_state: before
  - wait: 0
  - if: stage_of_test == 1
    then:
      - press: space
      - press: j
      - wait: 0.05
      - print: ${bindings('jump')}
      - reset_bindings()
      - stage_of_test = 2
      - load_state: before
      - return
  - print: ${bindings('jump')}
