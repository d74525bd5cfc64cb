# Corners are not cut, one-way tiles do not block, and a changed tile counts at once.
# ticks: 0
# out: [] [] [] [] []
# out: [[24, 8], [24, 24]] [[24, 8], [24, 24]]
phame: 1
include: _tiles.yaml
stage:
  - {type: Map, id: level, rows: ['.#', '#.']}
script:
  - let through_a_corner = level.find_path([8, 8], [24, 24], diagonal = true)
  - let into_a_wall = level.find_path([8, 8], [24, 8])
  - let out_of_a_wall = level.find_path([24, 8], [8, 8])
  - let off_the_map = level.find_path([8, 8], [-1e300, 0 / 0])
  - print: ${through_a_corner} ${into_a_wall} ${out_of_a_wall} ${off_the_map} ${level.find_path([8, 8], [9, 9])}
  - level.set_tile([1, 0], '=')
  - print: ${level.find_path([8, 8], [24, 24])} ${level.find_path([8, 8], [24, 24], diagonal = true)}
