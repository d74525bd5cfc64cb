# in_back starts backwards and out_back passes the target.
# ticks: 200
# out: true true
phame: 1
vars: {early: 0, late: 0}
script:
  - go: {tween: {early: 1}, in: 1, ease: in_back}
  - go: {tween: {late: 1}, in: 1, ease: out_back}
  - wait: 0.5
  - print: ${early < 0} ${late > 1}
