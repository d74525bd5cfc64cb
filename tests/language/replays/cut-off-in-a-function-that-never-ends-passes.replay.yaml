# As in the script itself, an endless loop is meant to be cut off.
phame: 1
scene: _shop.yaml
functions:
  watch(): {each_tick: {expect: time < 10}}
script: [{press: q}, watch()]
