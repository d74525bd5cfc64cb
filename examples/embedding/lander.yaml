# It calls gust() and grade(), which are its host's: see lander.cpp.
phame: 1
window: {title: Lander, size: [640, 480]}
assets:
  touchdown: {tone: 520, length: 0.2, slide_to: 780}
input: {thrust: space}
events:
  landed: {kind: ''}
  radio: {words: ''}
vars: {pilot: 'nobody', altitude: 340, message: ''}

stage:
  - {type: quad, size: [640, 480], color: '#0b1030', color_to: '#5a3a6e', gradient_angle: 90deg}
  - {type: circle, position: [520, 110], radius: 44, color: '#3d7fd1', stroke: 4, stroke_color: '#8fd0ff'}
  - {type: quad, y: 420, size: [640, 60], color: '#c9c2d4', color_to: '#6f6880', gradient_angle: 90deg}
  - id: ship
    position: [320, 80]
    children:
      - type: circle
        y: -4
        radius: 7
        scale_y: 2.5
        color: orange
        bind:
          visible: held('thrust') and altitude > 0
      - {type: quad, position: [-12, -20], size: [4, 23], rotation: 30deg, color: silver}
      - {type: quad, position: [12, -20], size: [4, 23], origin: [1, 0], rotation: -30deg, color: silver}
      - {type: quad, position: [-18, -46], size: [36, 32], corner_radius: 10, color: gold}
      - {type: circle, y: -32, radius: 8, color: '#1d4f91', stroke: 2, stroke_color: white}
    script:
      - each_tick:
          - velocity_x += gust() * dt
          - velocity_y += (-320 if held('thrust') else 160) * dt
          - altitude = max(420 - y, 0)
          - break if altitude == 0
      - emit: landed
        with:
          kind: ${grade(velocity_y)}
      - y = 420
      - velocity = 0
      - play: touchdown
  - type: text
    position: [20, 16]
    font_size: 20
    text: ${pilot}, ${altitude:.0f} m
  - type: text
    position: [20, 44]
    font_size: 20
    color: gold
    text: ${message}

on:
  radio:
    - message = '${event.words}, ${pilot}!'
    - wait: 0.5
    - quit()
