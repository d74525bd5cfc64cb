# All that has a body: what is built, who lives in it, and what is thrown at it.
functions:
  # Throws everything near a point away from it.
  blast(at as vec2, reach):
    - {play: boom, volume: 0.7}
    - view.shake(12, 0.5)
    - {spawn: Flash, into: sparks, with: {position: at}}
    - for: thing
      in: Thing
      do:
        - let middle = thing.middle()
        - let nearness = 1 - distance(middle, at) / reach
        - continue if nearness <= 0
        - thing.apply_impulse(normalize(middle - at) * nearness * 750 * thing.body_mass() ** 0.7)
        - thing.hurt(nearness * 400)

prefabs:
  # It takes blows until its strength is gone.
  Thing:
    type: quad
    origin: [0.5, 1] # so that `y` is what it stands on
    vars: {strength: 600, worth: 50, harm: 0, dust as color: white, ring: 1}
    body: {friction: 0.7}
    functions:
      middle(): return to_stage((vec2(0.5, 0.5) - origin) * size)
      is_lost(): return y > 700 or abs(x - 560) > 575
      hurt(amount):
        - return if harm >= strength
        - harm += amount
        - shatter() if harm >= strength
      shatter():
        - {play: crack, volume: 0.3, pitch: ring}
        - spawn: Splinters
          into: sparks
          with: {position: middle(), size: size, rotation: rotation, color: '${dust}'}
        - award(worth, middle())
        - remove()
    on:
      contact:
        - let blow = event.speed * min(event.other.body_mass() / body_mass(), 1) - 140
        - return if blow <= 0
        - play: knock
          volume: min(blow / 900, 0.4)
          pitch: ring * random(0.85, 1.15)
        - hurt(blow)
        # What breaks does not stop a shot dead.
        - let shot = event.other as Shot
        - shot.velocity = lerp(shot.velocity, shot.coming, 0.6) if shot and harm >= strength
    script:
      - until: is_lost()
      - hurt(strength)

  Block:
    type: Thing
    corner_radius: 3
    stroke: 2
    children:
      - type: canvas
        bind: {visible: root.harm > root.strength / 4}
        draw:
          - let side = min(root.width, root.height) / 2 - 1
          - let at = vec2(0, -root.height / 2)
          - draw_line(at + vec2(-side, -side), at + vec2(2, -2), '#20102080', 1.5)
          - draw_line(at + vec2(2, -2), at + vec2(-3, 3), '#20102080', 1.5)
          - draw_line(at + vec2(-3, 3), at + vec2(side, side * 0.6), '#20102080', 1.5)

  Wood: {type: Block, color: '#eab06a', color_to: '#c07c44', stroke_color: '#7a4328', dust: '#e0a060', strength: 700}
  Glass:
    type: Block
    color: '#d5f7ffb0'
    color_to: '#86c9f080'
    stroke_color: '#eaffffd0'
    dust: '#c9f3ff'
    strength: 170
    worth: 30
    ring: 2.6
    body: {density: 0.8, friction: 0.4}
  Stone:
    type: Block
    color: '#b3a9c4'
    color_to: '#807898'
    stroke_color: '#4b4364'
    dust: '#a79fba'
    strength: 1100
    worth: 100
    ring: 0.6
    body: {density: 2.4}

  Roof:
    type: Thing
    size: [104, 40]
    color: transparent
    dust: '#d9604c'
    body:
      density: 0.6
      points: [[-52, 0], [0, -40], [52, 0]]
    children:
      - type: canvas
        draw:
          - draw_polygon(root.body.points, '#7d2c34')
          - draw_polygon([[-46, -2], [0, -37], [46, -2]], '#e2694f')
          - draw_polygon([[0, -2], [0, -37], [46, -2]], '#c34d44')
          - draw_circle([0, -15], 6, '#ffe2a0')

  Keg:
    type: Thing
    size: [32, 36]
    corner_radius: 8
    color: '#ef5b4d'
    color_to: '#a52c38'
    stroke: 2
    stroke_color: '#5c1a28'
    strength: 90
    functions:
      shatter():
        - remove()
        - award(200, middle())
        - blast(middle(), 150)
    children:
      - {type: quad, position: [-15, -30], size: [30, 3], color: '#5c1a28'}
      - {type: quad, position: [-15, -9], size: [30, 3], color: '#5c1a28'}
      - {type: text, y: -18, origin: 0.5, text: ✹, font_size: 18, color: '#ffe9a8'}

  Grump:
    type: Thing
    size: 36
    corner_radius: 18
    color: '#9be3b0'
    color_to: '#3fa384'
    stroke: 2
    stroke_color: '#1d5650'
    dust: '#9be3b0'
    strength: 110
    worth: 500
    ring: 1.5
    body: {shape: circle, density: 0.7, spin_drag: 5, bounce: 0.2}
    children: [{type: Face, y: -18, bind: {bruised: root.harm > 0}}]

  # It waits in the basket as a sensor, and has one trick, which a tap plays while it flies.
  Shot:
    type: Thing
    origin: 0.5
    size: 28
    vars: {flying: false, coming as vec2: 0}
    strength: 1
    body: {kind: kinematic, sensor: true, shape: circle, density: 4, bounce: 0.3, spin_drag: 3}
    functions:
      hurt(amount): vanish() if is_lost()
      vanish():
        - {spawn: Splinters, into: sparks, with: {position: position, size: size, color: '${dust}'}}
        - remove()
      trick() as bool: return false
      launch(speed as vec2):
        - flying = true
        - body.kind = 'dynamic'
        - body.sensor = false
        - velocity = speed
        - spin = 6
        - {go: {each_tick: coming = velocity}, owner: self}
        - {go: fly(), owner: self}
      fly():
        - {spawn: Trail, into: sparks, with: {of: self, color: '${dust}'}, as: trail}
        - defer: trail.emitting = false
        - wait: 0
        - race:
            - await: contact
            - [{until: tapped()}, trick()]

  Turnip:
    type: Shot
    corner_radius: 14
    color: '#d96aa7'
    color_to: '#fff4e6'
    stroke: 2
    stroke_color: '#6d2a5e'
    dust: '#ffd9ec'
    children: [{type: Leaves, y: -13}]

  # Splits in three.
  Pea:
    type: Shot
    size: 20
    corner_radius: 10
    color: '#d4f77a'
    color_to: '#6fb83f'
    stroke: 2
    stroke_color: '#33642c'
    dust: '#d4f77a'
    body: {density: 6}
    functions:
      trick() as bool:
        - chime(7)
        - for: turn
          in: [-0.16, 0.16]
          do:
            - let way = polar(atan2(velocity_y, velocity_x) + turn, length(velocity))
            - spawn: Pea
              with:
                position: position + vec2(0, turn * 140)
                velocity: way
                flying: true
              as: twin
            - twin.body.kind = 'dynamic'
            - twin.body.sensor = false
        - return true

  # Drops like a stone.
  Pumpkin:
    type: Shot
    size: 40
    corner_radius: 20
    color: '#ffb347'
    color_to: '#e8692b'
    stroke: 2
    stroke_color: '#8a3618'
    dust: '#ffb347'
    body: {density: 6, bounce: 0.1}
    functions:
      trick() as bool:
        - {play: sigh, volume: 0.3, pitch: 3}
        - velocity = vec2(velocity_x * 0.15, 1300)
        - return true
    children:
      - {type: circle, size: [26, 37], color: transparent, stroke: 1.5, stroke_color: '#a8441c90'}
      - {type: circle, size: [10, 37], color: transparent, stroke: 1.5, stroke_color: '#a8441c90'}
      - {type: quad, position: [-3, -26], size: [6, 9], corner_radius: 2, color: '#4f7a35'}

  # Goes off.
  Pepper:
    type: Shot
    corner_radius: 11
    color: '#ff6b57'
    color_to: '#c01f35'
    stroke: 2
    stroke_color: '#651228'
    dust: '#ff9a62'
    functions:
      trick() as bool:
        - remove()
        - blast(position, 120)
        - return true
    children: [{type: Leaves, y: -13, scale: 0.6}]
    on:
      contact: [{wait: 0.5}, trick() if flying]

  Crag:
    type: quad
    origin: [0.5, 1]
    corner_radius: 4
    color: '#5b3f6b'
    color_to: '#33244a'
    body: {kind: static, friction: 0.9}
    children:
      - {type: quad, y: -root.height, origin: [0.5, 0], size: [root.width + 6, 9], corner_radius: 4, color: '#6fae62'}

  # One of a bridge's boards, pinned to the one before it.
  Board:
    type: Wood
    size: [40, 10]
    origin: [0, 0]
    strength: 380
    vars: {after as node: none}
    body: {density: 3, drag: 1}
    children:
      - {type: hinge, y: 5, to: root.after, children: [{type: circle, radius: 3, color: '#4a2a22'}]}

  # A rope from what it is in up to a point of the stage.
  Rope:
    type: distance_joint
    rope: true
    z: -1
    children:
      - type: canvas
        draw: draw_line([0, 0], to_local(root.to_point), '#f0d5a0', 2)
