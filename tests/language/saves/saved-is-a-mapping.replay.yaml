# status: 2
# kind: 5 wrong-shape
phame: 1
scene: _profile.yaml
saved: [1]
script: []
