# ticks: 600
# out: 0
# out: 1 floor
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: Floor, id: floor}
  - type: Crate
    y: 300
    children:
      - {type: quad, id: foot, position: [-10, 18], size: [20, 5], body: {kind: kinematic, sensor: true}}
script:
  - wait: 0.1
  - print: ${len(foot.contacts())}
  - wait: 1
  - print: ${len(foot.contacts())} ${foot.contacts()[0].name}
  - print: done
  - quit()
