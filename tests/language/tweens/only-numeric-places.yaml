# Texts and bools cannot be tweened.
# ticks: 200
# status: 2
# kind: 11 type-mismatch
# kind: 12 type-mismatch
phame: 1
vars: {word: 'a'}
stage:
  - id: box
script:
  - {tween: {word: b}, in: 1}
  - {tween: {box.visible: false}, in: 1}
