# An await that lost a race is gone.
# ticks: 200
# out: 1
phame: 1
events: {ping: {}, pong: {}}
script:
  - go: [emit: pong, emit: ping]
  - {race: [[await: ping, print: must not run], await: pong], as: winner}
  - print: ${winner}
