# status: 2
# kind: 6 unknown-name
# error: 6 best
phame: 1
scene: _profile.yaml
saved: {bets: 21}
script: {wait: 0}
