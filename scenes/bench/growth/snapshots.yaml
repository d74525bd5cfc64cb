# Tweening sprites, which are saved on every tick and loaded back.
phame: 1
include: ../_common.yaml
vars: {n: 1000}
prefabs:
  Traveller:
    type: Sprite
    vars: {pace: 1}
    script:
      loop: [{tween: {x: x + 50}, in: pace}, {wait: pace}]
script:
  - repeat: n
    as: i
    do: {spawn: Traveller, with: {x: 37 * i % 1273, y: 53 * i % 709, pace: 1 + i % 7}}
  - each_tick: [{save_state: now}, {load_state: now}]
