# restart drops spawned nodes, brings back removed ones, and keeps lists and records in kept.
# ticks: 200
# out: 1 0 [] 0
# out: 1 0 [a] 1
phame: 1
records:
  Stats: {deaths: 0}
prefabs:
  Extra: {}
  Wall: {}
kept:
  notes as list of text: []
  stats: Stats()
stage: [{type: Wall, id: wall}]
script:
  - print: ${count(Wall)} ${count(Extra)} ${notes} ${stats.deaths}
  - return if stats.deaths > 0
  - notes.push('a')
  - stats.deaths += 1
  - wall.remove()
  - spawn: Extra
  - restart()
