# The ship flies, stops at the wall and scores for a kill.
phame: 1
scene: ../main.yaml
seed: 1
script:
  - {hold: left, during: 0.1}
  - expect: player.x == 640 and wave == 0 # the title screen has the arrows
  - click: first(TitleMenu).play
  - wait: 0
  - {hold: left, during: 0.5}
  - expect: player.x < 600 and player.y == 360
  - {hold: pad_stick_up, during: 2}
  - expect: player.y > 10 and player.y <= 20
  - hold: space
  - {timeout: 10, do: {until: score > 0}, else: {expect: false}}
  - expect: wave == 1 and score == 100 and best == 100 and lives == 3
  - expect: count(Points) == 1 and first(Sparks).alive > 0 and count(Blast) == 1
  - release: space
  - wait: 0.7
  - expect: count(Bolt) == 0 and count(Blast) == 0
  - {hold: pad_right_stick_down, during: 0.1}
  - expect: player.rotation == 90deg
