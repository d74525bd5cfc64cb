# What a defer writes to kept on the way out reaches the next scene.
# ticks: 200
# out: next coins 1 best 4 scale 1 paused false
phame: 1
kept: {best: 0}
script: [defer: best = 4, goto: _next.yaml, wait: 9]
