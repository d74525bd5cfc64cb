# A word of the format that this release lacks is not called unknown.
# ticks: 200
# status: 2
# kind: 7 not-available
# error: 7 body
phame: 1
stage: [{body: {kind: static}}]
