# A rigid camera follows in phase 6, and keeps its view inside its limits.
# ticks: 200
# out: [1000, 500]
# out: [1000, 500]
# out: [1600, 300]
phame: 1
stage:
  - type: camera
    id: cam
    follow: hero
    limits: [0, 0, 2000, 1000]
    children: [{id: hero, position: [1000, 500]}]
script:
  - wait: 0
  - print: ${cam.look_at}
  - hero.position = vec2(1990, 10)
  - print: ${cam.look_at}
  - wait: 0
  - print: ${cam.look_at}
