# A word of the format that this release lacks is not called unknown.
# ticks: 200
# status: 2
# kind: 7 not-available
# error: 7 saved
phame: 1
saved: {best: 0}
