# An arena shooter. Nothing here keeps a list of things or a state machine: each node runs its own timeline.
phame: 1
include: [effects.yaml, enemies.yaml, menus.yaml]
window: {title: Neon Arena, size: [1280, 720], background: '#0b0a22'}
save_id: neon-arena

input:
  go_left: [a, left, pad_left, pad_stick_left]
  go_right: [d, right, pad_right, pad_stick_right]
  go_up: [w, up, pad_up, pad_stick_up]
  go_down: [s, down, pad_down, pad_stick_down]
  aim_left: pad_right_stick_left
  aim_right: pad_right_stick_right
  aim_up: pad_right_stick_up
  aim_down: pad_right_stick_down
  fire: [space, mouse_left, pad_a, pad_right_trigger]
  toggle_pause: [p, escape, pad_start]

vars: {field as vec2: [1280, 720], score: 0, lives: 3, wave: 0}
saved: {best: 0} # outlives restart(), and the process

script:
  - apply_options()
  - spawn: TitleMenu
  - await: begin
  - {play: theme, looping: true, bus: music, as: music}
  - race:
      - until: not player
      - - begin_wave('WAVE 1')
        - send(Seeker, 6, 0.5)
        - send(Seeker, 12, 0.15)
        - begin_wave('WAVE 2')
        - all:
            - send(Dart, 8, 0.9)
            - send(Seeker, 18, 0.4)
        - begin_wave('WAVE 3')
        - send(Gunner, 5, 0.5)
        - send(Seeker, 24, 0.3)
        - begin_wave('WAVE 4')
        - all:
            - send(Gunner, 6, 2)
            - send(Dart, 10, 1.2)
            - send(Seeker, 40, 0.3)
        - begin_wave('WARNING')
        - send(Boss, 1, 0)
        - until: count(Enemy) == 0
  - player.cancel_scripts()
  - player.velocity = vec2(0, 0)
  - player.alpha = 1
  - time_scale = 0.25 # savour the last explosion
  - {tween: {music.pitch: 0.5, music.volume: 0}, in: 0.3}
  - time_scale = 1
  - ending.visible = true
  - {spawn: EndMenu, into: ending}
  - go: jingle([0, 4, 7, 12, 7, 12] if player else [0, -2, -5, -9, -12])

on:
  toggle_pause: {if: count(Menu) == 0, then: {spawn: PauseMenu}}

functions:
  begin_wave(title as text):
    - until: count(Enemy) == 0
    - wave += 1
    - lives += 1 if player and lives < 3
    - banner.text = title
    - go: jingle([0, 7, 12])
    - {tween: {banner.scale: 1}, in: 0.4, ease: out_back}
    - wait: 0.8
    - {tween: {banner.scale: 0}, in: 0.3, ease: in_back}

  send(kind as prefab of Enemy, how_many, gap): # one after another round the arena, each announced by a ring
    - let bearing = random(0, 360deg)
    - repeat: how_many
      do:
        - bearing += 25deg
        - let at = field / 2 + polar(bearing, 0.38) * field
        - go:
            - {spawn: Ring, into: arena, with: {position: at, color: '#a9f', scale: 1, grows_to: 0, lasts: 1}}
            - wait: 0.8
            - {spawn: '${kind}', into: arena, with: {position: at}}
        - wait: gap
    - wait: 0.8

prefabs:
  Bolt:
    type: Glow
    frame: bolt
    size: 48
    hitbox: [16, 19, 16, 10]
    script:
      - velocity = polar(rotation, 1100)
      - timeout: 0.6
        do:
          - until: first_overlap(Enemy)
            as: enemy
          - {emit: hit, to: enemy}
          - scatter(position, enemy.tint, 4)
      - remove()

  Label: {type: text, anchor: 0.5, origin: 0.5, align: center, font_size: 24, line_spacing: 1.5, color: '#cdf'}
  Headline:
    type: Label
    y: -140
    font_size: 88
    color: '#aff'
    children: [{type: Halo, size: [1000, 240], color: '#26f', alpha: 0.5}]

stage:
  - type: camera
    id: arena
    follow: player
    smoothing: 4
    limits: [-80, -80, field.x + 160, field.y + 160]
    bind:
      alpha: 0.35 if paused or ending.visible else 1
    children:
      - type: Backdrop
      - type: Glow
        id: player
        frame: ship
        position: field / 2
        rotation: -90deg
        size: 80
        hitbox: [33, 33, 14, 14]
        children:
          - {type: Halo, size: 260, color: '#28f'}
          - {type: Exhaust, x: -14, bind: {rate: 60 + length(player.velocity) / 2}}
        script:
          all:
            - each_tick: # fly, facing where the mouse or the right stick aims, and else the nearest enemy
                - let steer = vec2(axis('go_left', 'go_right'), axis('go_up', 'go_down'))
                - let aim = vec2(axis('aim_left', 'aim_right'), axis('aim_up', 'aim_down'))
                - velocity = lerp(velocity, steer / max(length(steer), 1) * 400, 10 * dt)
                - x = clamp(x, 20, field.x - 20)
                - y = clamp(y, 20, field.y - 20)
                - let target = nearest(Enemy)
                - when:
                    held('mouse_left'): rotation = atan2(arena.pointer.y - y, arena.pointer.x - x)
                    length(aim) > 0: rotation = atan2(aim.y, aim.x)
                    target: rotation = angle_to(target)
                    length(steer) > 0: rotation = atan2(velocity.y, velocity.x)
            - loop: # shoot
                - until: held('fire')
                - {play: zap, volume: 0.2, pan: x / field.x - 0.5}
                - spawn: Bolt
                  with:
                    position: position + polar(rotation, 40)
                    rotation: rotation + random(-3deg, 3deg)
                - wait: 0.1
            - loop: # get hurt, then blink out of harm's way
                - until: first_overlap(Hazard)
                - lives -= 1
                - {play: wail, volume: 0.4}
                - explode(position, 'cyan', 70)
                - {for: shot, in: Shot, do: shot.remove()}
                - remove() if lives == 0
                - repeat: 10
                  do:
                    - {tween: {alpha: 0.1}, in: 0.1}
                    - {tween: {alpha: 1}, in: 0.1}

  - type: Label # the score
    anchor: [0, 0]
    origin: 0
    position: [32, 20]
    font_size: 32
    color: white
    text: ${score:06}
  - type: Label # the lives
    anchor: [1, 0]
    origin: [1, 0]
    position: [-32, 20]
    font_size: 32
    color: '#f4b'
    text: ${filled(lives, '♥').join(' ')}
  - type: quad # the boss's health
    position: [640, 40]
    height: 8
    origin: 0.5
    corner_radius: 4
    color: '#b6f'
    bind:
      width: first(Boss).hp * 3 if first(Boss) else 0
  - type: Headline
    id: banner
    scale: 0
    bind: {visible: not paused and not ending.visible}
  - {id: ending, size: field, visible: false}
