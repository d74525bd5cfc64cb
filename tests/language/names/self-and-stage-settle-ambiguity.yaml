# self and stage tell a member from a global of the same name.
# ticks: 200
# out: 2 1 1
phame: 1
vars: {speed: 1}
functions:
  global_speed(): return speed
stage:
  - vars: {speed: 2}
    script:
      print: ${self.speed} ${stage.speed} ${global_speed()}
