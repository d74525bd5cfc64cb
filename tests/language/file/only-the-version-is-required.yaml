# A scene with nothing in it runs.
# ticks: 3
# args: --print tick
# out: 3
phame: 1
