# Clears all five levels with the mouse, and uses each shot's trick.
phame: 1
scene: ../main.yaml
script:
  # How far each shot is dragged, and the seconds after which its trick is played.
  - for: plan
    in: >-
      [[vec3(-70, 30, 0)],
       [vec3(-82, 28, 0.4), vec3(-82, 28, 0.4)],
       [vec3(-52, 66, 1), vec3(-54, 72, 1.3), vec3(-68, 56, 1.1)],
       [vec3(-66, 54, 0), vec3(-36, 76, 1.7)],
       [vec3(-28, 80, 1.7), vec3(-58, 54, 1.1), vec3(-78, 34, 0.6), vec3(-80, 34, 0.6)]]
    index: number
    do:
      - expect: level == number
      - for: shot
        in: plan
        do:
          - {timeout: 2, do: {until: aiming}, else: {expect: false}}
          - point: [400, 300]
          - hold: mouse_left
          - wait: 0.1
          - point: [400 + shot.x, 300 + shot.y]
          - wait: 0.1
          - release: mouse_left
          - wait: shot.z if shot.z > 0 else 0.5
          - {if: shot.z > 0, then: {press: space}}
          - until: aiming or notice.alpha > 0
      - expect: count(Grump) == 0 and best == banked + score
      - wait: 0.5
      - expect: headline.text == ('Toppled!' if number < 4 else 'The field is yours!')
      - break if number == 4 # so that the last state holds the rubble
      - press: space
      - wait: 0.1
  - expect: best > 15000
