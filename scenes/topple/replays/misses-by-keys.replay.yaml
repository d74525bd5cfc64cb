# Left alone, the tower sleeps. Three shots into the ground lose the level, and a fourth, on the next try, wins it.
phame: 1
scene: ../main.yaml
script:
  - wait: 1.5
  - {for: block, in: Block, do: {expect: block.is_asleep() and block.harm == 0}}
  - repeat: 3
    do:
      - until: aiming
      - {hold: down, during: 2}
      - {hold: left, during: 0.8}
      - wait: 0.1
      - press: space
      - wait: 0.1
      - expect: not aiming
  - {timeout: 8, do: {until: notice.alpha == 1}, else: {expect: false}}
  - expect: count(Grump) == 2 and headline.text == 'The Grumps stay put' and best == 0
  - press: space
  - wait: 0.1
  - until: aiming
  - expect: level == 0 and count(Shot) == 3
  - {hold: down, during: 0.2}
  - {hold: right, during: 0.25}
  - wait: 0.1
  - press: space
  - {timeout: 10, do: {until: notice.alpha == 1}, else: {expect: false}}
  - expect: stars.text == '★★★' and best == score
