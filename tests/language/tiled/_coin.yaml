window: {size: [16, 8], pixel_art: true}
prefabs:
  Coin:
    type: quad
    vars:
      worth: 1
      glow as color: black
      route as list of vec2: []
