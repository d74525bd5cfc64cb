# Velocity and spin are per second.
# ticks: 200
# out: [5, -10] 1.5
phame: 1
window: {tick_rate: 8}
stage:
  - {id: a, velocity: [10, -20], spin: 3}
script:
  - wait: 0.5
  - print: ${a.position} ${a.rotation}
