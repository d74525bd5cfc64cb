# ticks: 2
# out: box 1 -2
phame: 1
stage: [{type: quad, id: box, size: 50}]
on:
  wheel: {print: '${event.target} ${event.dx} ${event.dy}'}
script: [{point: [10, 10]}, {turn_wheel: [1, -2]}]
