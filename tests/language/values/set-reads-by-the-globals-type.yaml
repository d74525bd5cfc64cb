# --set reads each value as its global's type expects, for kept too.
# ticks: 200
# args: --set who=Ann --set fast=true --set 'spot=[3, 4]' --set best=9
# out: Ann true [3, 4] 9
phame: 1
vars: {who: 'Bob', fast: false, spot as vec2: 0}
kept: {best: 0}
script:
  print: ${who} ${fast} ${spot} ${best}
