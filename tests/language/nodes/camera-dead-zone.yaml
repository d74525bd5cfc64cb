# The followed node moves freely inside the dead zone, and drags it along outside.
# ticks: 200
# out: [400, 300]
# out: [450, 300]
phame: 1
stage:
  - {type: camera, id: cam, follow: hero, dead_zone: [100, 100], children: [{id: hero, position: [400, 300]}]}
script:
  - [wait: 0, hero.x = 440, wait: 0]
  - print: ${cam.look_at}
  - [hero.x = 500, wait: 0]
  - print: ${cam.look_at}
