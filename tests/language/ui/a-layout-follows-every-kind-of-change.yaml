# Assigning, tweening, hiding, spawning, reparenting, removing and changes deep within all move the last child.
# ticks: 60
# out: 10 20 25 30 0 30 37 12 42 35 0
phame: 1
vars: {seen as list of number: []}
prefabs:
  Bit: {type: quad, size: 7}
functions:
  look(): [{wait: 0}, seen.push(last.y)]
stage:
  - {type: quad, id: outside, size: 5}
  - type: column
    children:
      - {type: column, id: inner, children: [{type: quad, id: box, size: 10}]}
      - {type: quad, id: last, size: 10}
script:
  - look()
  - box.height = 20
  - look()
  - go: {tween: {box.height: 30}, in: 2 / 60}
  - wait: 0
  - look()
  - look()
  - box.visible = false
  - look()
  - box.visible = true
  - look()
  - {spawn: Bit, into: inner, as: bit}
  - look()
  - outside.reparent(inner)
  - box.visible = false
  - look()
  - box.visible = true
  - look()
  - bit.remove()
  - look()
  - inner.visible = false
  - look()
  - print: ${seen.join(' ')}
