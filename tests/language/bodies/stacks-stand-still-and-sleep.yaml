# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage: [{type: Floor}]
script:
  - repeat: 10
    as: row
    do:
      - spawn: Crate
        with: {x: -300, y: 480 - 40 * row}
      - repeat: 10 - row
        as: column
        do:
          spawn: Crate
          with: {x: 42 * column + 21 * row, y: 480 - 40 * row}
  - wait: 3
  - for: crate
    in: Crate
    do:
      - expect: crate.is_asleep()
      - expect: near(crate.y, round(crate.y / 40) * 40, 1.5) and near(crate.rotation, 0, 0.01)
  - print: done
  - quit()
