prefabs:
  Map:
    type: tilemap
    tile_size: 16
    legend:
      '#': {color: gray, solid: true}
      '=': {color: tan, one_way: true}
      '/': {color: gray, slope: [0, 1]}
      '\': {color: gray, slope: [1, 0]}
      's': {color: tan, slope: [0, 1], one_way: true}
  Box: {type: quad, size: 8}
  Slab: {type: quad, size: [32, 4], solid: true}
