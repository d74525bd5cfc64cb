# Reparenting does not change a node's clock.
# ticks: 200
# out: 0 30.0
phame: 1
stage:
  - {id: field, children: [{id: walker, velocity_x: 60}]}
  - id: menu
    clock: real
    children: [{id: cursor, velocity_x: 60}]
    script:
      - paused = true
      - walker.reparent(menu)
      - cursor.reparent(field)
      - wait: 0.5
      - print: ${walker.x} ${cursor.x:.1f}
