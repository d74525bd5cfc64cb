# Arms of 100 joints, each of which turns its children.
phame: 1
include: ../_common.yaml
vars: {n: 10000}
prefabs:
  Joint: {type: Sprite, x: 3, spin: 0.05}
script:
  repeat: n // 100
  as: arm
  do:
    - {spawn: Joint, with: {x: 37 * arm % 1273, y: 53 * arm % 709}, as: shoulder}
    - let last as node = shoulder
    - repeat: 99
      do: [{spawn: Joint, into: last, as: joint}, last = joint]
