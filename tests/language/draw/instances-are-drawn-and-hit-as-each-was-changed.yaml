# A row of instances, in which every second one is changed in another way. Each is a bar of 4 by 8 from its pivot.
# ticks: 2
# args: --print touched()
# out: [false, true, false, true, false, true, false, true, false, false, false, true]
# pixel: 6 20 ffffff
# pixel: 16 20 000000
# pixel: 12 12 ffffff
# pixel: 26 20 ffffff
# pixel: 36 30 ffffff
# pixel: 46 30 000000
# pixel: 52 12 ffffff
# pixel: 66 20 ffffff
# pixel: 76 30 ffffff
# pixel: 86 20 ffffff
# pixel: 96 20 808080
# pixel: 106 30 000000
# pixel: 116 30 ffffff
phame: 1
window: {size: [128, 40]}
prefabs:
  Bar:
    type: quad
    size: [4, 8]
    y: 16
    vars: {hit: false}
    script:
      - until: first_overlap(Probe)
      - hit = true
  Probe: {type: quad, visible: false}
vars:
  bars as list of Bar: []
functions:
  touched():
    - let found as list of bool = []
    - for: bar
      in: bars
      do: found.push(bar.hit)
    - return found
stage:
  - {type: Probe, size: [128, 14]}
  - {type: Probe, y: 28, size: [128, 12]}
script:
  - repeat: 12
    as: i
    do:
      - spawn: Bar
        with: {x: 4 + 10 * i}
        as: bar
      - bars.push(bar)
  - bars[1].rotation = pi
  - bars[3].scale_y += 1
  - bars[5].spin = 30 * pi
  - go:
      - let bar = bars[7]
      - {tween: {bar.scale_y: 2}, in: 1 / 30}
  - bars[9].alpha = 0.5
  - bars[11].height = 16
