# _bands.png is 16 by 8, in bands 4 wide: white, ff8000, red at half alpha and clear lime.
# The first is as large as its file, color multiplies the second, and the third is stretched and faded.
# ticks: 1
# out: [16, 8]
# pixel: 1 4 ffffff
# pixel: 5 4 ff8000
# pixel: 9 4 80007f
# pixel: 13 4 0000ff
# pixel: 1 8 0000ff
# pixel: 1 20 80ff00
# pixel: 5 20 808000
# pixel: 8 48 8080ff
# pixel: 24 48 80407f
phame: 1
window: {size: [64, 64], background: blue}
assets: {bands: _bands.png}
stage:
  - {type: image, id: plain, texture: bands}
  - {type: image, y: 16, texture: _bands.png, color: '#80ff00'}
  - {type: image, y: 32, size: [64, 32], texture: bands, alpha: 0.5}
script:
  print: ${plain.size}
