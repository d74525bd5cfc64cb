# Three layers of tiles under a moving camera.
phame: 1
include: _common.yaml
vars:
  n: 128
  sum: 0
  letters: '.abcdefghijklmno'
prefabs:
  Layer:
    type: tilemap
    vars: {depth: 0, spacing: 1}
    texture: tiles.png
    tile_size: 16
    rows: ${rows_of(depth, spacing)}
    legend: {a: {frame: 1}, b: {frame: 2}, c: {frame: 3}, d: {frame: 4}, e: {frame: 5},
             f: {frame: 6}, g: {frame: 7}, h: {frame: 8}, i: {frame: 9}, j: {frame: 10},
             k: {frame: 11}, l: {frame: 12}, m: {frame: 13}, n: {frame: 14}, o: {frame: 15}}
    functions:
      id_at(point as vec2): return letters.index_of(tile_at(cell_at(point)))
functions:
  rows_of(depth, spacing):
    - let tiles = letters.split('')
    - let lines as list of text = []
    - repeat: n
      as: y
      do:
        - let line as list of text = []
        - repeat: n
          as: x
          do: line.push(tiles[1 + (7 * x + 13 * y + 5 * depth) % 15 if (x + 3 * y) % spacing == 0 else 0])
        - lines.push(line.join(''))
    - return lines
  check(): return sum
stage:
  - type: camera
    id: view
    children:
      - {type: Layer, id: ground}
      - {type: Layer, id: middle, depth: 1, spacing: 2}
      - {type: Layer, id: top, depth: 2, spacing: 8}
script:
  loop:
    - wait: 0
    - let centre = vec2(7 * tick % (16 * n - 1280) + 640, 3 * tick % (16 * n - 720) + 360)
    - view.look_at = centre
    - sum += ground.id_at(centre) + 16 * middle.id_at(centre) + 256 * top.id_at(centre)
