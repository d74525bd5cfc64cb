# A name whose value fell into a trap is not reported again where it is used.
# ticks: 200
# status: 2
# kind: 10 yaml-empty-value
# kind: 11 yaml-colon-in-text
# kind: 13 yaml-missing-colon
# kind: 16 yaml-colon-in-text
phame: 1
vars:
  tint as color: #f80
  banner: Level: 1
stage:
  - vars: {hp:3}
    script: hp += 1
script:
  - let label = 'Score: 0'
  - print: ${tint} ${banner} ${label}
