# Points pass through scale, clockwise rotation and position, with cameras left out.
# ticks: 200
# out: 100.0 70.0
# out: 10.0 5.0
phame: 1
stage:
  - type: camera
    look_at: [0, 0]
    zoom: 3
    children:
      - {id: arm, position: [100, 50], rotation: 90deg, scale: 2}
script:
  - let far = arm.to_stage(vec2(10, 0))
  - print: ${far.x:.1f} ${far.y:.1f}
  - let near = arm.to_local(vec2(90, 70))
  - print: ${near.x:.1f} ${near.y:.1f}
