# as names the node that made the condition hold.
# ticks: 200
# out: 4 at 6
phame: 1
prefabs:
  Coin: {vars: {worth: 4}}
script:
  - go: [wait: 0.1, spawn: Coin]
  - {until: first(Coin), as: coin}
  - print: ${coin.worth} at ${tick}
