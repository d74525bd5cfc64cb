# A control character has no place in a scene.
# ticks: 200
# status: 2
# kind: 6 bad-encoding
phame: 1
script: {print: ab}
