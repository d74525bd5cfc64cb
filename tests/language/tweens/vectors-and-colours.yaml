# Vectors and colours tween by component, in vars and properties.
# ticks: 200
# out: [5, 10] [1, 2, 3] true
phame: 1
vars: {spot as vec2: 0, corner as vec3: 0}
window: {tick_rate: 8}
stage:
  - {type: quad, id: box, color: black}
script:
  - go: {tween: {spot: [10, 20], corner: [2, 4, 6], box.color: white}, in: 1}
  - wait: 0.5
  - print: ${spot} ${corner} ${box.color == rgb(0.5, 0.5, 0.5)}
