# A player with a mouse aims the lowest pearl at the coral, catches gifts, and clears every level.
phame: 1
scene: ../main.yaml
seed: 16
script:
  - timeout: 200
    else: {expect: false}
    do:
      while: headline.text != 'The reef is yours'
      do:
        - wait: 0
        - expect: lives > 0
        - if: notice.alpha == 1
          then: {press: space}
        - let lowest = first(Pearl)
        - continue if not lowest or count(Coral) == 0
        - {for: pearl, in: Pearl, do: lowest = pearl if pearl.heading.y > 0 and pearl.y > lowest.y}
        - let gift = first(Gift)
        - if: gift and gift.y > 540 and gift.velocity_y > 0 and lowest.y < 520 and not gift as Slow
          then: [{point: gift.position}, continue]
        - let way = first(Coral).to_stage([26, 11]) - lowest.position
        - let slant = clamp(atan2(way.x, -way.y) / 60deg, -0.9, 0.9)
        - point: [lowest.x - slant * paddle.width / 2, 600]
  - wait: 0.1
  - expect: level == 3 and count(Coral) == 0 and best == score
