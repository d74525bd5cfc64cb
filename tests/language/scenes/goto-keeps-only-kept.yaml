# goto starts vars afresh, keeps kept, and resets paused and time_scale.
# ticks: 200
# out: next coins 1 best 9 scale 1 paused false
phame: 1
vars: {coins: 5}
kept: {best: 0}
script: [best = 9, time_scale = 3, paused = true, goto: _next.yaml]
