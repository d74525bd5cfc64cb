# Its waits go on, the keys that it holds stay down, and a node of its that the state lacks counts as removed.
# out: 30 1 true true false
# out: half a second later: 60
phame: 1
scene: _level.yaml
script:
  - {spawn: Coin, as: early}
  - wait: 0.5
  - coins = 1
  - save_state: a
  - wait: 1
  - coins = 2
  - hold: left
  - {spawn: Coin, as: late}
  - go: late.spin_round()
  - {go: {wait: 9}, owner: late, as: doomed}
  - go:
      - wait: 0.5
      - print: 'half a second later: ${tick}'
  - go: {await: rang, from: early}
    as: listener
  - load_state: a
  - wait: 0
  - print: ${tick - 1} ${coins} ${held('left')} ${true if early else false} ${true if late else false}
  - expect: hero.x == 31 and count(Coin) == 1 and doomed.done and not listener.done
  - {emit: rang, to: early}
  - wait: 1
  - expect: listener.done
