# White shines on the blue around it; grey that is below the threshold does not.
# ticks: 1
# pixel: 34 32 4444ff
# pixel: 66 32 0000ff
# pixel: 56 32 404040
phame: 1
window: {size: [96, 64], background: blue}
stage:
  - {type: quad, position: [16, 8], size: [16, 48], filters: [{type: bloom, radius: 4}]}
  - {type: quad, position: [48, 8], size: [16, 48], color: '#404040', filters: [{type: bloom, radius: 4}]}
