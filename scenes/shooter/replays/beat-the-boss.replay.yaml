# A bot flies laps with the trigger held, through every wave and both halves of the boss fight.
phame: 1
scene: ../main.yaml
seed: 4
script:
  - lives = 50 # it does not dodge
  - hold: space
  - go:
      loop:
        - {hold: right, during: 0.7}
        - {hold: down, during: 0.6}
        - {hold: left, during: 1.4}
        - {hold: up, during: 1.2}
        - {hold: right, during: 1.4}
        - {hold: down, during: 0.6}
        - {hold: left, during: 0.7}
  - timeout: 180
    do:
      until: first(Boss)
    else: {expect: false}
  - expect: wave == 5 and score == 54 * 100 + 16 * 200 + 11 * 300
  - let boss = first(Boss)
  - {timeout: 60, do: {until: boss.spin < 0}, else: {expect: false}}
  - expect: boss.hp <= 120
  - {timeout: 90, do: {until: ending.visible}, else: {expect: false}}
  - expect: not boss and lives > 0 and score >= 16900 and best == score
