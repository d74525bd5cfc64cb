# ticks: 1
# pixel: 75 54 000000
# pixel: 130 54 ffffff
# pixel: 225 54 000000
phame: 1
window: {background: black}
stage:
  - {type: button, position: [100, 0], size: 100, font_size: 60, color: white, text: '––––––––––––'}
