# screen gives a + b - ab: 80 with 80 is c0, 40 with ff is ff, and 20 with 00 is 20. At half alpha it goes half way.
# ticks: 1
# pixel: 8 32 c0ff20
# pixel: 24 32 a0a020
# pixel: 40 32 804020
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, size: 64, color: '#804020'}
  - {type: quad, x: 0, size: [16, 64], color: '#80ff00', blend: screen}
  - {type: quad, x: 16, size: [16, 64], color: '#80ff00', blend: screen, alpha: 0.5}
