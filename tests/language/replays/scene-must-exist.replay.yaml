# A replay's scene is looked for beside it.
# ticks: 200
# status: 2
# kind: 7 unreadable-file
# error: 7 _hall.yaml
phame: 1
scene: _hlal.yaml
script: {wait: 1}
