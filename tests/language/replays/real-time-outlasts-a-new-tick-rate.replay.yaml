# The real clock neither jumps nor changes pace when a scene has another tick rate.
# ticks: 200
# out: 1.5 1.5 on tick 75
phame: 1
scene: _shop.yaml
script:
  - go: [{wait: 1}, {goto: _cellar.yaml}]
  - wait: 1.5
  - print: ${real_time} ${time} on tick ${tick}
