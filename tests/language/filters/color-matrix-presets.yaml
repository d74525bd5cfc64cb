# Each setting by itself; the last keeps the alpha of what it inverts.
# ticks: 1
# pixel: 4 4 363636
# pixel: 12 4 9b1b1b
# pixel: 20 4 c06030
# pixel: 28 4 c04080
# pixel: 36 4 00ff00
# pixel: 44 4 ff8000
# pixel: 52 4 00bfff
# pixel: 60 4 0080ff
# pixel: 68 4 008080
phame: 1
window: {size: [72, 8]}
stage:
  - {type: quad, x: 0, size: 8, color: red, filters: [{type: color_matrix, greyscale: true}]}
  - {type: quad, x: 8, size: 8, color: red, filters: [{type: color_matrix, saturation: 0.5}]}
  - {type: quad, x: 16, size: 8, color: '#804020', filters: [{type: color_matrix, brightness: 1.5}]}
  - {type: quad, x: 24, size: 8, color: '#a06080', filters: [{type: color_matrix, contrast: 2}]}
  - {type: quad, x: 32, size: 8, color: red, filters: [{type: color_matrix, hue: 120deg}]}
  - {type: quad, x: 40, size: 8, color: white, filters: [{type: color_matrix, tint: '#ff8000'}]}
  - {type: quad, x: 48, size: 8, color: '#ff4000', filters: [{type: color_matrix, invert: 1}]}
  - {type: quad, x: 56, size: 8, color: red, filters: [{type: color_matrix, red: blue, add: green}]}
  - {type: quad, x: 64, size: 8, color: '#ff000080', filters: [{type: color_matrix, invert: 1}]}
