# --ticks that cuts a guard short is no pass. What was asked for is still printed.
# ticks: 10
# args: --print coins
# out: 3
# status: 1
# kind: 13 expect-failed
phame: 1
scene: _shop.yaml
script:
  - expect: coins == 3
  - timeout: 2
    do: {until: coins > 3}
    else: {expect: false}
