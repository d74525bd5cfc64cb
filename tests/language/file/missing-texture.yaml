# An asset that cannot be read is an error at load.
# ticks: 200
# status: 2
# kind: 8 bad-asset
# error: 8 nowhere.png
phame: 1
assets:
  hero: nowhere.png
stage:
  - {type: image, texture: hero}
