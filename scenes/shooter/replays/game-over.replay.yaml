# A player who stops fighting loses every life. Playing again starts afresh, but for the best score.
phame: 1
scene: ../main.yaml
seed: 3
script:
  - press: pad_a
  - wait: 0
  - hold: space
  - {timeout: 10, do: {until: score >= 200}, else: {expect: false}}
  - release: space
  - {timeout: 30, do: {until: lives == 2}, else: {expect: false}}
  - wait: 1.5
  - expect: lives == 2 # blinking, and so safe
  - {timeout: 60, do: {until: ending.visible}, else: {expect: false}}
  - expect: lives == 0 and not player
  - let final_score = score
  - press: space
  - wait: 0.1
  - expect: player and not ending.visible
  - expect: lives == 3 and wave == 0 and score == 0 and count(Enemy) == 0
  - expect: best == final_score and best >= 200
