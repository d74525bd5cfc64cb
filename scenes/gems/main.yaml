# A small 3D game: walk by the camera, click what you see, and gather what you touch. tools/make-models makes its art.
phame: 1
include: [things.yaml, scenery.yaml]
window: {title: Gem Island, size: [1280, 720]}

input:
  go_left: [a, pad_stick_left]
  go_right: [d, pad_stick_right]
  go_ahead: [w, up, pad_stick_up]
  go_back: [s, down, pad_stick_down]
  turn_left: [q, left, pad_left]
  turn_right: [e, right, pad_right]
  jump: [space, pad_a]

assets:
  chime: {tone: 880, length: 0.18, wave: triangle}
  boing: {tone: 260, length: 0.14, wave: sine, slide_to: 620}
  bump: {tone: 220, length: 0.2, wave: square, slide_to: 70}
  crack: {tone: 1800, length: 0.3, wave: noise, slide_to: 200}

vars: {gems: 0, wanted: 12, won: false, seconds: 0}

script:
  - race:
      - each_tick: seconds = time
      - until: gems == wanted
  - won = true
  - hero.cancel_scripts()
  - hero.velocity = vec3(0, 0, 0)
  - hero.animation = 'cheer'
  - all:
      - shrine.light_up()
      - tween: {rig.position: shrine.position, eye.z: 23, eye.y: 9, view.ambient: '#bbb0cc'}
        in: 3
        ease: in_out_sine
      - [{wait: 1.5}, {tween: {ending.alpha: 1}, in: 1}]
  - await: jump
  - restart()

prefabs:
  Sprout:
    type: model
    model: art/sprout.glb
    animation: idle
    cross_fade: 0.15
    touchable: false # so that its own rays pass through it
    vars:
      start as vec3: position
      goal as list of vec3: [] # where the last click has sent it
      stride as vec3: 0
      rise: 0
      grounded: false
    functions:
      walk():
        - let way = rig.right() * axis('go_left', 'go_right') + rig.forward() * axis('go_back', 'go_ahead')
        - goal.clear() if length(way) > 0
        - for: place
          in: goal
          do:
            - way = level(place - position)
            - goal.clear() if length(way) < 0.3
        - stride = lerp(stride, normalize(way) * 5.5, 9 * dt)
        - position += stride * dt
        - let turn = atan2(-way.x, -way.z) - rotation_y
        - rotation_y += atan2(sin(turn), cos(turn)) * 14 * dt if length(way) > 0
        - animation = 'jump' if not grounded else 'run' if length(way) > 0 else 'idle'

      keep_out_of(thing as Obstacle):
        - let away = level(position - thing.position)
        - position += normalize(away) * max(thing.girth - length(away), 0)

      fall():
        - rise -= 26 * dt
        - y += rise * dt
        - let ground = view.cast(position + vec3(0, 0.7, 0), vec3(0, -1, 0), 0.9 if grounded else 0.7)
        - grounded = ground.node and rise <= 0
        - if: grounded
          then:
            - y = ground.point.y
            - rise = 0
        - if: y < -14
          then:
            - position = start + vec3(0, 6, 0)
            - goal.clear()
            - rise = 0
            - snap()

      leap(speed):
        - rise = speed
        - grounded = false
    script:
      all:
        - each_tick:
            - walk()
            - keep_out_of(nearest(Obstacle))
            - fall()
            - rig.position = lerp(rig.position, vec3(x, max(y, -2), z), 5 * dt)
        - loop:
            - until: grounded and pressed('jump')
            - leap(10)
            - {play: boing, volume: 0.3}
        - loop:
            - until: first_overlap(Slime)
              as: slime
            - stride = normalize(level(position - slime.position)) * 22
            - leap(7)
            - {play: bump, volume: 0.2}
            - {tween: {color: '#c9f'}, in: 0.1}
            - {tween: {color: white}, in: 0.4}

  Label: {type: text, font_size: 20, color: white, stroke: 3, stroke_color: '#4b3a7888', align: center}

stage:
  - type: Sky
  - type: scene3d
    id: view
    ambient: '#9a92ba'
    light_color: '#ac9464'
    light_direction: [0.6, -0.85, -0.7]
    shadows: true
    shadow_distance: 36
    fog_color: '#ffd9c8'
    fog_near: 22
    fog_far: 95
    on:
      click:
        - let hit = ray(pointer)
        - return if not hit.node or hit.node as Geode or won
        - hero.goal = [hit.point]
        - spawn: Ripple
          into: self
          with: {position: hit.point}
    children:
      - {type: Land, model: art/island.glb}
      - {type: Land, model: art/islet.glb, position: [12.6, 0.5, -5.5]}
      - {type: Land, model: art/islet.glb, position: [12.2, 1.6, -10]}
      - {type: Land, model: art/islet.glb, position: [-13.2, 0.6, 1.5]}
      - {type: Shrine, id: shrine, position: [0, 0.1, -1.5]}
      - {type: Grove}
      - {type: Clouds}

      - {type: Sprout, id: hero, position: [0, 0.2, 6.5], rotation_y: 160deg}
      - type: node3d
        id: rig # the camera swings about it, and the keys steer by it
        position: hero.position
        script:
          each_tick: rotation_y += (0.25 if won else 2 * axis('turn_right', 'turn_left')) * dt
        children:
          - type: camera3d
            id: eye
            position: [0, 5.8, 12.5]
            fov: 48deg
            script:
              each_tick: face(rig.position + vec3(0, 1.4, 0))

      - {type: Gem, position: [2.5, 0.8, 3]}
      - {type: Gem, position: [-3, 1.3, 6.5]}
      - {type: Gem, position: [8, 0.8, 3.5]}
      - {type: Gem, position: [-5.5, 2.5, -4.5]}
      - {type: Gem, position: [1.5, 0.8, -8]}
      - {type: Gem, position: [12.6, 1.3, -5.5]}
      - {type: Gem, position: [12.2, 2.4, -10]}
      - {type: Gem, position: [-13.2, 1.4, 1.5]}
      - {type: Geode, position: [-4.5, 0.1, 2]}
      - {type: Geode, position: [5.5, 0.8, -3]}
      - {type: Geode, position: [-2, 0.2, -7.5]}
      - {type: Geode, position: [4.5, 0, 7.5]}
      - {type: Slime, reach: 4, pace: 0.45, bearing: 60deg}
      - {type: Slime, reach: 7.3, pace: -0.3, bearing: 250deg}

  - type: Label
    position: [32, 20]
    font_size: 40
    text: ◆ ${gems} / ${wanted}
  - type: Label
    position: [640, 690]
    origin: 0.5
    text: WASD or click to walk   ·   SPACE to jump   ·   Q and E to look round   ·   click the crystal rocks
    script:
      - until: gems >= 3
      - {tween: {alpha: 0}, in: 1}
  - id: ending
    position: [640, 110]
    alpha: 0
    touchable: false
    children:
      - {type: Label, origin: 0.5, font_size: 64, text: The island shines again}
      - type: Label
        origin: 0.5
        y: 70
        text: in ${seconds:.1f} seconds   ·   SPACE to play again
