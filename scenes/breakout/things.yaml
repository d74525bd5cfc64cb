# Bricks, the pearl, and the gifts that fall from broken coral.
prefabs:
  Brick:
    type: quad
    size: [52, 22]
    corner_radius: 8
    bind:
      color_to: ${color * rgb(0.75, 0.68, 0.8)}
    functions:
      strike(): {play: tap, volume: 0.4}
    children:
      - {type: quad, position: [7, 3], size: [26, 4], corner_radius: 2, alpha: 0.35}

  Rock: {type: Brick, color: '#4a6078', corner_radius: 3}

  Coral:
    type: Brick
    vars: {hp: 1}
    functions:
      strike():
        - hp -= 1
        - stroke = 0
        - chime(min(streak, 11))
        - return if hp > 0
        - streak += 1
        - score += 10 * streak
        - {spawn: Shards, with: {position: position, color: '${color}'}}
        - if: chance(0.22)
          then:
            spawn: ${pick([Wide, Split, Split, Slow, Fire, Fire, Life])}
            into: field
            with: {position: to_stage(size / 2)}
        - remove()

  Shell: {type: Coral, hp: 2, color: '#b9cfe0', stroke: 4}

  Pearl:
    type: circle
    radius: 8
    vars: {heading as vec2: [0, -1]}
    bind:
      x: paddle.x # until it first moves itself
      color: ${'#ffb347' if time < fiery_until else '#ffffff'}
    functions:
      # Moves along one axis, and turns back from whatever is in the way.
      advance(along as vec2, pixels):
        - let step = heading * along * pixels
        - position += step
        - let brick = first_overlap(Brick)
        - return if not brick and x > 8 and x < 792 and y > 56
        - if: brick
          then: brick.strike()
          else: {play: tap, volume: 0.3}
        - return if brick as Coral != none and time < fiery_until
        - position -= step
        - heading -= 2 * heading * along
      # The further from the paddle's middle, the more aslant it leaves.
      rebound():
        - heading = polar(-90deg + 60deg * clamp((x - paddle.x) / (paddle.width / 2), -1, 1), 1)
        - streak = 0
        - pace = min(pace + 5, 620)
        - {play: bat, volume: 0.5, pan: x / 400 - 1}
        - paddle.scale_y = 0.5
        - go: {tween: {paddle.scale_y: 1}, in: 0.4, ease: out_elastic}
          owner: paddle
      roll():
        - while: y < 660
          do:
            - advance([1, 0], pace * dt)
            - advance([0, 1], pace * dt)
            - rebound() if heading.y > 0 and overlaps(paddle)
            - wait: 0
        - remove()
      launch(angle):
        - heading = polar(angle, 1)
        - {go: roll(), owner: self} # else it would end with whoever called this
    children:
      - type: particles
        rate: 110
        lifetime: 0.3
        speed: [0, 15]
        start_size: 13
        end_size: 2
        start_alpha: 0.3
        end_alpha: 0
        blend: add
        bind: {color: '${root.color}'}

  Gift:
    type: circle
    radius: 16
    velocity_y: 150
    color: '#06243ca0'
    stroke: 2
    vars: {sign: '', title: ''}
    functions:
      apply(): []
    children:
      - {type: Label, text: '${sign}', color: '${root.stroke_color}'}
    script:
      - until: overlaps(paddle) or y > 660
      - if: y <= 660
        then:
          - {play: gulp, volume: 0.4}
          - score += 50
          - apply()
          - sign = title
          - {tween: {velocity_y: -120, radius: 0}, in: 0.1}
          - {tween: {alpha: 0}, in: 0.8, ease: in_quad}
      - remove()

  Wide:
    type: Gift
    sign: ↔
    title: Wide
    stroke_color: '#7df0c8'
    functions:
      apply(): wide_until = time + 14

  Fire:
    type: Gift
    sign: ★
    title: Fire
    stroke_color: '#ffb347'
    functions:
      apply(): fiery_until = time + 6

  Slow:
    type: Gift
    sign: ≈
    title: Slow
    stroke_color: '#8cc8ff'
    functions:
      apply(): pace = max(pace * 0.75, 260)

  Life:
    type: Gift
    sign: ♥
    title: Life
    stroke_color: '#ff8fa8'
    functions:
      apply(): lives = min(lives + 1, 5)

  Split:
    type: Gift
    sign: ∴
    title: Pearls
    stroke_color: white
    functions:
      apply():
        for: angle
        in: [-115deg, -65deg]
        do:
          - {spawn: Pearl, with: {x: paddle.x, y: 574}, as: pearl}
          - pearl.launch(angle)
