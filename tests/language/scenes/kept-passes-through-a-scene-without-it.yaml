# Paths are relative to their file, and a kept value outlasts a scene that does not declare it.
# ticks: 200
# out: first level
# out: next coins 1 best 2 scale 1 paused false
phame: 1
kept: {best: 0}
script: [best = 2, goto: levels/_first.yaml]
