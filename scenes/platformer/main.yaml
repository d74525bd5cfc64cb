# A platformer in three levels. The fox and the screen are here, what it meets is in things.yaml, and the maps are in
# levels.yaml.
phame: 1
include: [levels.yaml, things.yaml, scenery.yaml, sounds.yaml]
window: {title: Foxglove Trail, size: [1280, 720], pixel_art: true}

input:
  go_left: [left, a, pad_left, pad_stick_left]
  go_right: [right, d, pad_right, pad_stick_right]
  go_down: [down, s, pad_down, pad_stick_down]
  jump: [space, up, w, pad_a]
  toggle_pause: [p, escape, pad_start]

records:
  Chapter:
    title: ''
    map as prefab of tilemap: none
    art as texture: none
    sky as color: black
    haze as color: black
    flakes as color: white

kept: {number: 0, coins: 0, tumbles: 0} # these outlive restart()
vars:
  chapters as list of Chapter:
    - {title: Clover Meadow, map: Meadow, art: art/meadow.xml, sky: '#58aee8', haze: '#e0f6f4', flakes: pink}
    - {title: Amber Gorge, map: Gorge, art: art/dusk.xml, sky: '#7a58a8', haze: '#ffc088', flakes: orange}
    - {title: Lantern Peak, map: Peak, art: art/night.xml, sky: '#101232', haze: '#4a5ca0'}
  chapter: chapters[number]
  level as tilemap: none
  fox as Fox: none

script:
  - spawn: ${chapter.map}
    into: view
    as: map
  - level = map
  - fox = first(Fox)
  - view.follow = fox
  - view.limits.size = level.size
  - {tween: {curtain.alpha: 0}, in: 0.5}
  - until: fox.overlaps(first(Flag))
  - fox.cheer()
  - if: number == len(chapters) - 1
    then:
      - {tween: {ending.alpha: 1}, in: 0.5}
      - await: jump
      - coins = 0
      - tumbles = 0
  - {tween: {curtain.alpha: 1}, in: 0.5}
  - number = (number + 1) % len(chapters)
  - restart()

on:
  toggle_pause: paused = not paused and ending.alpha == 0

prefabs:
  Fox:
    size: 16
    origin: [0.5, 1]
    hitbox: [4, 2, 8, 14]
    z: 1
    vars: {speed as vec2: 0, home as vec2: 0, stood_at: -1, asked_at: -1, alive: true, playing: true}
    children:
      - {type: Sprite, id: body, animation: fox_idle, origin: [0.5, 1]}
      - {type: Sparks, id: dust, color: '#fff3dc', speed: [10, 35], direction: -90deg, spread: 180deg}
    script:
      - home = position
      - loop:
          - race:
              - each_tick: run()
              - until: not alive or y > level.height + 16
              - until: level.touches(self, '^') and y % 16 > 9 # the spikes are half a tile high
              - until: level.touches(self, '^') and level.on_ground(self)
          - tumble()
    functions:
      run():
        - let steer = axis('go_left', 'go_right') if playing else 0
        - flip_x = steer < 0 if steer != 0
        - speed.x = approach(speed.x, steer * 115, 900 * dt)
        - speed.y = min(speed.y + (850 if speed.y < 0 else 1150) * dt, 340)
        - asked_at = time if pressed('jump') and playing
        # A jump may be asked for just before landing (buffering), or just after leaving a ledge (coyote time).
        - if: time - asked_at < 0.12 and time - stood_at < 0.1
          then:
            - asked_at = -1
            - leap(300)
            - play: hop
            - go: [{until: not held('jump') or speed.y > -90}, 'speed.y = max(speed.y, -90)'] # let go to jump low
        - let hit = level.move(self, speed.x * dt, speed.y * dt, drop = held('go_down'))
        - x = clamp(x, 8, level.width - 8)
        - squash([1.3, 0.7]) if hit.bottom and speed.y > 200
        - stood_at = time if hit.bottom
        - speed.x = 0 if hit.left or hit.right
        - speed.y = 0 if hit.top or hit.bottom
        - when:
            not hit.bottom: body.animation = 'fox_jump' if speed.y < 0 else 'fox_fall'
            not playing: body.animation = 'fox_cheer'
          else: body.animation = 'fox_idle' if steer == 0 else 'fox_run'

      leap(power):
        - speed.y = -power
        - stood_at = -1
        - squash([0.75, 1.25])

      squash(shape as vec2):
        - dust.burst(6)
        - body.scale = shape
        - {go: {tween: {body.scale: 1}, in: 0.2, ease: out_quad}, owner: body}

      tumble():
        - alive = false
        - tumbles += 1
        - play: ouch
        - view.shake(8, 0.3)
        - body.animation = 'fox_hurt'
        - {tween: {body.y: -28}, in: 0.25, ease: out_quad}
        - {tween: {body.y: 60, curtain.alpha: 1}, in: 0.45, ease: in_quad}
        - position = home
        - snap()
        - body.y = 0
        - speed = vec2(0, 0)
        - alive = true
        - go: {tween: {curtain.alpha: 0}, in: 0.3}

      cheer():
        - playing = false
        - jingle([0, 4, 7, 12, 7, 12, 16, 19], 0.11)
        - wait: 0.8

  Arrow: # at the edge of the screen, towards a coin that is just off it
    type: image
    texture: sprites
    frame: arrow
    origin: 0.5
    vars: {coin as Coin: none}
    functions:
      way(): return coin.position - view.look_at
      reach(): return max(abs(way().x) / (hud.width / 2), abs(way().y) / (hud.height / 2)) # 1 at the edge
    bind:
      position: hud.size / 2 + way() / max(reach(), 1) * 0.94
      rotation: atan2(way().y, way().x)
      alpha: clamp(min((reach() - 1) * 20, (1.8 - reach()) * 3), 0, 1)
    script: [{until: not coin}, remove()]

  Label: {type: text, font: art/font.fnt, font_size: 8, align: center, anchor: 0.5, origin: 0.5}
  Shade: {type: quad, size: hud.size, color: '#191830'}

stage:
  - type: camera
    id: view
    zoom: 3
    smoothing: 7
    dead_zone: [24, 48]
    children: [{type: Scenery}]
  - id: hud
    size: vec2(stage.width, stage.height) / 3
    scale: 3
    children:
      - {id: arrows}
      - {type: Sprite, animation: coin, position: [18, 10]}
      - type: Label
        anchor: 0
        origin: 0
        position: [35, 13]
        text: ${coins}
      - type: Label
        text: ${chapter.title if number > 0 else 'Foxglove Trail'}
        y: -62
        scale: 3
        color: '#ffd23f'
        children:
          - type: Label
            y: 14
            scale: 1 / 3
            text: ${'arrows run, space jumps\ndown drops, P shows the map' if number == 0 else 'level ${number + 1}'}
        script: [{until: fox.x > 130}, {tween: {alpha: 0, y: -80}, in: 0.6, ease: in_quad}]
      - size: hud.size # the pause screen, whose camera shows the same level again
        bind: {visible: paused}
        children:
          - {type: Shade, alpha: 0.93}
          - type: Label
            y: -56
            scale: 2
            text: ${chapter.title}
          - type: camera
            size: [400, 80]
            anchor: 0.5
            origin: 0.5
            bind: {shows: level, look_at: level.size / 2, zoom: 400 / level.width}
            children:
              - {type: circle, radius: 30, stroke: 6, color: transparent, bind: {position: fox.position}}
          - type: Label
            y: 60
            text: ${count(Coin)} coins left
      - id: ending
        size: hud.size
        alpha: 0
        children:
          - {type: Shade, alpha: 0.45}
          - {type: Label, y: -70, scale: 3, color: '#ffd23f', text: Home at last!}
          - type: Label
            y: -34
            text: "coins: ${coins}    tumbles: ${tumbles}\nspace to set out again"
      - {type: Shade, id: curtain}
