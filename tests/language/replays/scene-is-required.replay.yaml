# A replay names its scene.
# ticks: 200
# status: 2
# kind: 6 missing-key
# error: 6 scene
phame: 1
script: {wait: 1}
