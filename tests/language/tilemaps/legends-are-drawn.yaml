# A frame, a tinted frame, a colour and an empty cell; then the same map added, which draws it tile by tile.
# ticks: 0
# pixel: 1 1 ffffff
# pixel: 1 6 ff0000
# pixel: 12 4 00ff00
# pixel: 20 4 ff8000
# pixel: 28 4 000000
# pixel: 1 9 ffffff
# pixel: 12 12 00ff00
# pixel: 20 12 ff8000
phame: 1
window: {size: [32, 16], pixel_art: true}
assets:
  tiles: {grid: ../tiled/maps/tiles.png, cell: 4}
prefabs:
  Level:
    type: tilemap
    texture: tiles
    tile_size: 8
    legend: {a: {frame: 0}, b: {frame: 3, color: cyan}, c: {color: '#ff8000'}}
    rows: [abc.]
stage:
  - {type: Level}
  - {type: Level, y: 8, blend: add}
