# While paused, only the stage's handlers and real-clock nodes hear input.
# ticks: 200
# out: stage 1 real 1 game 0
phame: 1
input: {poke: [p]}
vars: {at_stage: 0, at_real: 0, at_game: 0}
on: {poke: at_stage += 1}
stage:
  - on: {poke: at_game += 1}
  - clock: real
    on: {poke: at_real += 1}
    script:
      - paused = true
      - press: p
      - wait: 0.1
      - print: stage ${at_stage} real ${at_real} game ${at_game}
