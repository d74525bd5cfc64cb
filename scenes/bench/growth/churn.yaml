# Nodes with children, scripts, tweens and texts come and go for as long as it runs. About n are alive.
phame: 1
include: ../_common.yaml
events:
  gone: {}
vars: {n: 300, ended: 0}
prefabs:
  Popup:
    type: group
    vars: {trail as list of vec2: []}
    children:
      - {type: Sprite}
      - {type: text, id: label}
    script:
      - label.text = '+${ended}'
      - trail.push(position)
      - go: {tween: {alpha: 0}, in: 2}
      - timeout: 1000
        do: {tween: {y: y - 30}, in: 1}
      - emit: gone
      - wait: 0
      - remove()
on:
  gone: ended += 1
script:
  each_tick:
    repeat: n // 60
    do:
      spawn: Popup
      with:
        position: vec2(random(0, 1280), random(0, 720))
