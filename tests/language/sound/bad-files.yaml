# status: 2
# kind: 16 bad-asset
# error: 16 _missing.wav
# kind: 17 bad-asset
# error: 17 _cut.wav cut short
# kind: 18 bad-asset
# error: 18 hertz
# kind: 19 bad-value
# error: 19 'square'?
# kind: 23 bad-value
# error: 23 texture
# kind: 24 bad-asset
# error: 24 _corners.png
phame: 1
assets:
  missing: _missing.wav
  cut: _cut.wav
  shrill: {tone: 30000}
  wavy: {tone: 440, wave: sqare}
  picture: ../draw/_bands.png
script:
  - play: cut
  - play: picture
  - play: ../draw/_corners.png
