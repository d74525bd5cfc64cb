# An action is held while any of its bindings is; opposite inputs cancel on an axis.
# ticks: 200
# out: true false -1
# out: true 0
# out: false 1
phame: 1
input: {west: [left, a]}
script:
  - hold: a
  - wait: 0
  - print: ${held('west')} ${held('left')} ${axis('west', 'right')}
  - hold: right
  - wait: 0
  - print: ${held('west')} ${axis('west', 'right')}
  - release: a
  - wait: 0
  - print: ${held('west')} ${axis('west', 'right')}
