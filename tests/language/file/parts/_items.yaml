# Included by the cases one folder up.
include: [_common.yaml]
functions:
  price(): return toughness * 10
script:
  print: items script
