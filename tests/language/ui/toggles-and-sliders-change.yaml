# A bound value goes both ways. Only the player's changes send the event.
# ticks: 90
# out: on true
# out: on false
# out: level 0.3
# out: level 0.2
# out: level 0
# out: level 0.5
# out: level 1
# out: level 0.9
# out: level 0.8
# out: level 0.7
# out: 0.1
phame: 1
vars: {level: 0.2}
stage:
  - type: toggle
    id: switch
    y: 100
    focused: true
    on: {change: {print: 'on ${value}'}}
  - type: slider
    id: knob
    step: 0.1
    bind: {value: level}
    on: {change: [level = value, {print: 'level ${level}'}]}
script:
  - {for: step, in: range(2), do: [{press: space}, {wait: 0.05}]}
  - press: up
  - press: right
  - wait: 0.05
  - press: pad_left
  - wait: 0.05
  - press: home
  - press: left
  - wait: 0.05
  - point: knob.size / 2
  - hold: mouse_left
  - wait: 0
  - point: [700, 500]
  - release: mouse_left
  - wait: 0.05
  - {hold: left, during: 0.55} # once, and twice more from 0.4 on
  - level = 0.1
  - wait: 0.3
  - print: ${knob.value}
