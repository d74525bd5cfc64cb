# Included by both files beside it.
vars: {toughness: 4}
script:
  print: common script
