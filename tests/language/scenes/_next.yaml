# The scene that the cases beside it go to.
phame: 1
vars: {coins: 1}
kept: {best: 0}
stage:
  - {id: door, x: 70}
script:
  print: next coins ${coins} best ${best} scale ${time_scale} paused ${paused}
