# vars and kept share one set of names.
# ticks: 200
# status: 2
# kind: 8 defined-twice
# error: 8 coins
phame: 1
vars: {coins: 0}
kept: {coins: 0}
