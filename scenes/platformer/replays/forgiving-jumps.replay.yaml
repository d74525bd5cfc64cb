# Coyote time, a buffered jump, and a low jump.
phame: 1
scene: ../main.yaml
script:
  - for: case
    in: [{late: 0.05, jumps: true}, {late: 0.15, jumps: false}]
    do:
      - fox.position = vec2(490, 256) # the brink of the first pit
      - fox.speed = vec2(0, 0)
      - wait: 0.1
      - hold: right
      - until: not level.on_ground(fox)
      - release: right
      - wait: case.late
      - {hold: space, during: 0.05}
      - expect: (fox.speed.y < 0) == case.jumps
  - for: case
    in: [{height: 15, jumps: true}, {height: 70, jumps: false}]
    do:
      - fox.position = vec2(100, 150)
      - fox.speed = vec2(0, 0)
      - until: fox.y > 256 - case.height
      - hold: space
      - until: level.on_ground(fox)
      - wait: 0.1
      - expect: (fox.y < 256) == case.jumps
      - release: space
      - wait: 1
  - let heights as list of number = []
  - for: seconds
    in: [0.05, 0.5]
    do:
      - go: {hold: space, during: seconds}
      - until: fox.y < 256 and fox.speed.y >= 0
      - heights.push(256 - fox.y)
      - wait: 1
  - expect: heights[0] < 24 and heights[1] > 48
