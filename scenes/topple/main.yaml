# Topple: the Grumps have built on the pumpkin field. Sling the harvest at them until none is left standing.
phame: 1
include: [levels.yaml, things.yaml, look.yaml]
save_id: phame-topple
window: {title: Topple, size: [1120, 630]}

input:
  act: [space, enter, pad_a]
  grab: [mouse_left]
  higher: [up, w, pad_up, pad_stick_up]
  lower: [down, s, pad_down, pad_stick_down]
  harder: [right, d, pad_right, pad_stick_right]
  softer: [left, a, pad_left, pad_stick_left]
  retry: [r, pad_y]

saved: {best: 0}
kept: {level: 0, banked: 0}
vars:
  score: 0
  fork: vec2(170, 418) # where the bands meet
  pull: vec2(0, 0) # from there to the pouch
  longest_pull: 90
  sling_strength: 12 # speed for each pixel of pull
  aiming: false

functions:
  tapped(): return pressed('act') or pressed('grab')

  # Drag from anywhere and let go, or steer with the keys.
  aim():
    - aiming = true
    - defer: aiming = false
    - let from = pointer
    - let dragging = false
    - let angle = -30deg
    - let power = 0
    - each_tick:
        - if: pressed('grab')
          then: [from = pointer, dragging = true]
        - angle = clamp(angle + axis('higher', 'lower') * 0.6 * dt, -85deg, 40deg)
        - power = clamp(power + axis('softer', 'harder') * 45 * dt, 0, longest_pull)
        - power = 65 if power == 0 and (pressed('act') or held('higher') or held('lower'))
        - let drag = pointer - from
        - let before = pull
        - pull = normalize(drag) * min(length(drag), longest_pull) if dragging else polar(angle, -power)
        - let let_go = not held('grab') if dragging else pressed('act') and pull == before
        - break if let_go and length(pull) > 15
        - dragging = dragging and held('grab')

  take_turn(shot as Shot):
    - tween: {shot.position: fork, shot.scale: 1}
      in: 0.35
      ease: out_back
    - race:
        - aim()
        - each_tick: shot.position = fork + pull
    - {play: twang, volume: 0.5}
    - shot.launch(pull * -sling_strength)
    - go: {tween: {pull: 0}, in: 0.6, ease: out_elastic}
    - {timeout: 7, do: settle()}
    - {for: spent, in: Shot, do: spent.vanish() if spent.flying}

  # Ends once nothing has moved much for a moment.
  settle():
    - let calm = 0
    - each_tick:
        - calm += dt
        - {for: thing, in: Thing, do: calm = 0 if length(thing.velocity) > 30 and count(Grump) > 0}
        - break if calm > 0.8

  announce(title as text, hint as text):
    - headline.text = title
    - advice.text = hint
    - {tween: {notice.alpha: 1, notice.scale: 1}, in: 0.35, ease: out_back}

stage:
  - type: Sky
  - type: camera
    id: view
    children:
      - {type: Meadow}
      - {type: Fork, position: fork, side: 1}
      - {id: site, y: 540}
      - {id: basket}
      - {type: Fork, position: fork, side: -1}
      - {type: Grass}
      - {id: sparks}
      - type: canvas # the first half second of the flight
        bind: {visible: aiming and length(pull) > 15}
        draw:
          repeat: 14
          as: i
          do:
            - let t = (i + 2) * 0.04
            - draw_circle(fork + pull - pull * sling_strength * t + gravity * t * t / 2, 4 - i * 0.2, '#fff3d6c0')
  - {type: Label, position: [24, 32], origin: [0, 0.5], font_size: 24, text: '${level + 1}  ·  ${levels[level].name}'}
  - {type: Label, position: [1096, 32], origin: [1, 0.5], font_size: 28, text: '${banked + score}'}
  - {type: Label, position: [1096, 60], origin: [1, 0.5], font_size: 14, alpha: 0.7, text: 'Best ${best}'}
  - {type: Label, position: [560, 598], font_size: 16, alpha: 0.8, text: '${levels[level].hint}'}
  - type: quad
    id: notice
    position: [560, 220]
    size: [520, 200]
    origin: 0.5
    scale: 0.7
    alpha: 0
    corner_radius: 22
    color: '#22143ae0'
    stroke: 2
    stroke_color: '#ffc98a60'
    children:
      - {type: Label, id: headline, y: -54, font_size: 38}
      - {type: Label, id: stars, y: 4, font_size: 48, color: '#ffd166'}
      - {type: Label, id: advice, y: 62, font_size: 17, alpha: 0.8}

on:
  retry: restart()

script:
  - {spawn: '${levels[level].build}', into: site}
  - for: kind
    in: levels[level].shots
    index: place
    do:
      spawn: ${kind}
      into: basket
      with: {x: 128 - 32 * place, y: 528, scale: 0.75}
  - for: shot
    in: basket
    do:
      - break if count(Grump) == 0
      - take_turn(shot as Shot)

  - if: count(Grump) > 0
    then:
      - {play: sigh, volume: 0.4}
      - announce('The Grumps stay put', 'Click or press Space to try again')
    else:
      - let spare = 0
      - for: shot
        in: Shot
        do:
          - continue if shot.flying
          - spare += 1
          - award(1000, shot.position)
          - chime(4 + spare)
          - wait: 0.25
      - stars.text = '★★★☆☆'.slice(2 - min(spare, 2), 5 - min(spare, 2))
      - best = max(best, banked + score)
      - announce('The field is yours!' if level == len(levels) - 1 else 'Toppled!', 'Click or press Space to play on')
  - until: tapped()
  - if: count(Grump) == 0
    then:
      - level = (level + 1) % len(levels)
      - banked = banked + score if level > 0 else 0
  - restart()
