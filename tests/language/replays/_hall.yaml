# A scene for the replays beside it: p pauses, and enter leads to the yard.
phame: 1
input: {leave: [enter], pause: [p]}
kept: {visits: 0}
stage:
  - {id: lamp, velocity_x: 60}
on:
  leave: [visits += 1, goto: _yard.yaml]
  pause: paused = not paused
