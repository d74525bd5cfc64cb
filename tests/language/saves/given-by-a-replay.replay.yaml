# What a record lacks comes from the variable's initial value, or within a list from the record's defaults.
# out: 21 42 {volume: 0.5, music: false} #0000ff
# out: [{name: Ada, points: 0, tags: [new]}, {name: nobody, points: 7, tags: [new]}]
phame: 1
scene: _profile.yaml
saved:
  best: 21
  options: {music: false}
  scores: [{name: Ada}, {points: 7}]
  tint: blue
script:
  - print: ${best} ${twice} ${options} ${tint}
  - print: ${scores}
