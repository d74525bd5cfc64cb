# args: --set best=5
# out: 5
phame: 1
scene: _profile.yaml
saved: {best: 21}
script:
  - print: ${best}
