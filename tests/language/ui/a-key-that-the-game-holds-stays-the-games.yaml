# ticks: 30
# out: true
# out: up left
phame: 1
on:
  key_up: {print: 'up ${event.key}'}
stage: [{type: button, id: go}]
script:
  - hold: left
  - wait: 0
  - go.focused = true
  - wait: 0.1
  - print: ${held('left')}
  - release: left
