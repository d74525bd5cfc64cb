# A child's initial values read the vars that with or a derived prefab gave.
# ticks: 200
# out: 10 30 70
phame: 1
prefabs:
  Bar:
    vars: {hp: 1}
    children: [{id: fill, type: quad, width: hp * 10}]
  Long: {type: Bar, hp: 3}
script:
  - {spawn: Bar, as: a}
  - {spawn: Long, as: b}
  - {spawn: Long, with: {hp: 7}, as: c}
  - print: ${a.fill.width} ${b.fill.width} ${c.fill.width}
