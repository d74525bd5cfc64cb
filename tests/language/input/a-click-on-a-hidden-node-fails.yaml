# What counts is how things stand when the click arrives.
# ticks: 2
# status: 1
# kind: 10 missed-click
# error: 10 'panel' visible stage
phame: 1
stage:
  - {id: panel, children: [{type: quad, id: knob, size: 32}]}
script:
  - click: knob
  - panel.visible = false
