# A name defined in two files is an error.
# ticks: 200
# status: 2
# kind: 8 defined-twice
# error: 8 toughness _common.yaml
phame: 1
include: parts/_common.yaml
vars: {toughness: 5}
