# ticks: 30
# out: true false
# out: true true
# out: false false
# out: done
phame: 1
stage: [{type: button, id: go, text: Go, on: {click: {print: clicked}}}]
functions:
  look():
    - wait: 0
    - print: ${go.hovered} ${go.pressed}
script:
  - point: [10, 10]
  - look()
  - hold: mouse_left
  - look()
  - point: [300, 300]
  - look()
  - release: mouse_left
  - wait: 0.1
  - print: done
