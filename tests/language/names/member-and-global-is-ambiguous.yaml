# A name that is both a member and a global cannot be used bare.
# ticks: 200
# status: 2
# kind: 10 ambiguous-name
# error: 10 self.speed stage.speed
phame: 1
vars: {speed: 1}
stage:
  - vars: {speed: 2}
    script: x += speed
