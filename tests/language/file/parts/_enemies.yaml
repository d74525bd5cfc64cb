# Included by the cases one folder up.
include: _common.yaml
prefabs:
  Enemy: {vars: {hp: toughness}}
stage:
  - {type: Enemy, hp: 1}
script:
  print: enemies script
