# A missing file is reported where it is named, and its names are not reported as unknown.
# ticks: 200
# status: 2
# kind: 8 unreadable-file
# error: 8 _common.yaml
phame: 1
include:
  - parts/_comon.yaml
vars: {hp: toughness}
