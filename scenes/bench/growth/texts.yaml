# Labels whose text changes on every tick.
phame: 1
include: ../_common.yaml
vars: {n: 5000}
prefabs:
  Label:
    type: text
    vars: {offset: 0}
    text: Score ${tick * 7 + offset}
script:
  repeat: n
  as: i
  do: {spawn: Label, with: {x: 37 * i % 1200, y: 53 * i % 700, offset: 13 * i}}
