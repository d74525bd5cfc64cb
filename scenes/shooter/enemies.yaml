# All that can hurt the player. A derived prefab's script runs beside its base's.
events:
  hit: {}

prefabs:
  Hazard: {type: Clip}

  Shot:
    type: Hazard
    animation: shot
    size: 44
    hitbox: [17, 17, 10, 10]
    script:
      - wait: 6
      - remove()

  Enemy:
    type: Hazard
    size: 80
    hitbox: [22, 22, 36, 36]
    scale: 0
    vars: {hp: 1, worth: 100, sparks: 24, tint as color: white}
    children:
      - {type: Halo, color: '${tint}', size: root.size * 1.8}
      - {type: Wake, color: '${tint}'}
    functions:
      shoot(heading, speed):
        spawn: Shot
        with:
          position: position
          velocity: polar(heading, speed)
    script: {tween: {scale: 1}, in: 0.3, ease: out_back}
    on:
      hit:
        - hp -= 1
        - if: hp > 0
          then: [{play: clink, volume: 0.3}, alpha = 0.5, {tween: {alpha: 1}, in: 0.06}]
          else:
            - score += worth
            - best = max(best, score)
            - explode(position, tint, sparks)
            - {spawn: Points, with: {position: position, amount: worth}}
            - remove()

  Seeker: # homes in, but is slow to turn
    type: Enemy
    animation: seeker
    tint: '#f4b'
    spin: 4
    vars:
      pace: random(150, 260)
    script:
      loop:
        - tween:
            velocity: polar(angle_to(player), pace)
          in: 0.5

  Dart: # takes aim, draws back and lunges
    type: Enemy
    animation: dart
    tint: '#f92'
    hp: 3
    worth: 200
    script:
      loop:
        - tween:
            rotation: angle_to(player)
          in: 0.3
        - tween:
            position: position - polar(rotation, 40)
          in: 0.3
          ease: out_quad
        - tween:
            position: position + polar(rotation, 560)
          in: 0.9
          ease: in_out_cubic

  Gunner: # fires three times and moves on
    type: Enemy
    animation: gunner
    tint: '#5f7'
    hp: 6
    worth: 300
    script:
      loop:
        - repeat: 3
          do:
            - tween:
                rotation: angle_to(player)
              in: 0.25
            - shoot(rotation, 280)
        - tween:
            x: random(80, field.x - 80)
            y: random(80, field.y - 80)
          in: 1.8
          ease: in_out_sine

  Boss:
    type: Enemy
    animation: boss
    size: 260
    hitbox: [70, 70, 120, 120]
    tint: '#b6f'
    hp: 200
    worth: 5000
    sparks: 120
    spin: 0.6
    script:
      - {tween: {position: field / 2}, in: 2.5, ease: in_out_sine}
      - race:
          - until: hp <= 100
          - loop: # rings, then fans aimed at the player
              - repeat: 3
                as: ring
                do:
                  - repeat: 20
                    as: i
                    do: shoot((i + ring / 2) * 18deg, 200)
                  - wait: 0.7
              - repeat: 4
                do:
                  - repeat: 5
                    as: i
                    do: shoot(angle_to(player) + (i - 2) * 14deg, 300)
                  - wait: 0.4
      - explode(position, tint, 60)
      - {tween: {spin: -2.2, color: '#f88'}, in: 1}
      - loop: # wounded: a spiral, an escort and a charge
          - repeat: 30
            do:
              - repeat: 3
                as: arm
                do: shoot(rotation + arm * 120deg, 220)
              - wait: 0.1
          - repeat: 3
            do: [{spawn: Seeker, with: {position: position}}, {wait: 0.3}]
          - tween:
              position: lerp(position, player.position, 0.7)
            in: 1.6
            ease: in_out_back
