# Nothing moves, spawns or fires while the game is paused, and it then goes on.
phame: 1
scene: ../main.yaml
seed: 2
script:
  - press: space
  - timeout: 10
    do:
      until: count(Seeker) == 2
    else: {expect: false}
  - press: p
  - wait: 0.1
  - expect: paused
  - let seeker = first(Seeker)
  - let seeker_was = seeker.position
  - let player_was = player.position
  - hold: fire
  - {hold: d, during: 2}
  - expect: seeker.position == seeker_was and player.position == player_was
  - expect: count(Seeker) == 2 and count(Bolt) == 0
  - press: pad_start
  - wait: 0.2
  - expect: not paused
  - expect: seeker.position != seeker_was and count(Bolt) > 0
