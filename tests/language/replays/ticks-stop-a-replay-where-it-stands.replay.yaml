# --ticks is for looking at a moment of a replay, so the expects ahead do not count.
# ticks: 10
# args: --print coins
# out: 3
phame: 1
scene: _shop.yaml
script:
  - expect: coins == 3
  - timeout: 2
    do: {until: coins > 3}
    else: {expect: false}
