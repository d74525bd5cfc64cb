# Each gift does what it says. Then the player flees the pearl and loses, and the next game keeps the best score.
phame: 1
scene: ../main.yaml
functions:
  tap(key as input): [{press: '${key}'}, {wait: 0.1}]
script:
  - {hold: left, during: 0.2}
  - wait: 0.1
  - expect: paddle.x < 300 and first(Pearl).x == paddle.x
  - tap('space')
  - for: gift
    in: [Wide, Fire, Slow, Life, Split]
    do: {spawn: '${gift}', into: field, with: {position: paddle.position}}
  - wait: 1.1 # long enough for the gifts to have gone
  - expect: paddle.width == 168 and fiery_until > time and pace < 300 and lives == 4
  - expect: count(Pearl) == 3
  - {for: pearl, in: Pearl, do: {expect: pearl.y < 340}}

  - tap('p')
  - let before = paddle.x
  - point: [700, 600]
  - {hold: right, during: 0.2}
  - expect: paddle.x == before
  - press: p

  - timeout: 60
    else: {expect: false}
    do:
      while: headline.text != 'Sunk'
      do:
        - press: space
        - point: [0 if first(Pearl) and first(Pearl).x > 400 else 800, 600]
        - wait: 0.1
  - let final_score = score
  - expect: lives == 0 and best == final_score
  - tap('space')
  - expect: lives == 3 and score == 0 and count(Coral) == 36 and best == final_score
