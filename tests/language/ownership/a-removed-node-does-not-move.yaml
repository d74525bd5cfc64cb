# A removed node keeps its place, and is no longer bound.
# ticks: 200
# out: 30.0 29
phame: 1
stage:
  - {id: box, velocity_x: 60, bind: {y: tick}}
script:
  - wait: 0.5
  - box.remove()
  - wait: 0.5
  - print: ${box.x:.1f} ${box.y}
