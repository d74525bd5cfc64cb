# The black that a picture's clear pixels hide never shows, magnified, shrunk or turned.
# ticks: 0
# pixel: 9 30 ffffff
# pixel: 60 30 ffffff
# pixel: 100 0 ffffff
# pixel: 112 2 ffffff
# pixel: 124 120 ffffff
phame: 1
window: {size: [200, 200], background: white}
prefabs:
  Spot: {type: image, texture: art/white-on-clear-black.png}
stage:
  - {type: Spot, scale: 10}
  - {type: Spot, x: 100, size: 1}
  - {type: Spot, x: 110, size: 3}
  - {type: Spot, position: 120, origin: 0.5, scale: 2, rotation: 0.5}
