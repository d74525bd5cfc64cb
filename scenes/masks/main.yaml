# A lantern that shows the night as it would be at dawn. Move it with the pointer, and click to let the morning in.
phame: 1
include: valley.yaml
window: {title: Masks, size: [960, 600], background: '#050a1c'}
vars: {steered: false, dawning: false}

prefabs:
  # Two of these spin, with the same slats for a mask.
  Card:
    type: quad
    size: 76
    origin: 0.5
    corner_radius: 16
    color: '#ffd27a'
    color_to: '#ff5f8f'
    spin: 0.6
  Caption: {type: text, origin: [0.5, 0], font_size: 13, color: '#b9c8f0'}
  Slat: {type: quad, size: [960, 7]}
  Firefly:
    type: circle
    radius: 1.8
    color: '#d8ff8a'
    vars:
      home: vec2(random(40, 920), random(340, 440))
      pace: vec2(random(0.5, 1.3), random(0.9, 1.9))
      phase: random(0, 9)
    bind:
      position: home + vec2(70 * sin(time * pace.x + phase), 26 * sin(time * pace.y + 2 * phase))
      alpha: 0.6 + 0.4 * sin(3 * time + phase)

stage:
  # All that lies above the water is drawn once, and shown twice.
  - type: render_texture
    id: shore
    size: [960, 380]
    children:
      - type: Valley
      - type: Valley
        dawn: true
        filters: [{type: mask, node: lantern, scale_factor: 0.25}]
      - type: circle
        id: lantern
        visible: false
        position: [640, 250]
        radius: 150
        filters: [{type: blur, radius: 26, space: external}]
  - {type: image, texture: shore}
  - type: image
    texture: shore
    y: 380
    size: [960, 260]
    flip_y: true
    filters:
      - {type: shader, glsl: lake.glsl, uniforms: {deep: '#050a1c'}}

  # Each tick is drawn over the last, a little rubbed out, so the fireflies leave trails.
  - type: render_texture
    id: trails
    size: [960, 480]
    clears: false
    children:
      - {type: quad, size: [960, 480], alpha: 0.1, blend: erase}
      - id: swarm
  - type: image
    texture: trails
    blend: add
    filters: [{type: bloom, radius: 5, strength: 5, threshold: 0.2}]

  # The letters are a window on a gradient that turns behind them.
  - type: quad
    position: [48, 30]
    size: [330, 90]
    color: '#7dffd9'
    color_to: '#ff9be0'
    bind: {gradient_angle: 0.5 * time}
    filters:
      - {type: mask, node: title}
      - {type: glow, radius: 12, strength: 0.7, color: '#8f7dff'}
    children:
      - {type: text, id: title, text: Lantern, font_size: 76, stroke: 1, visible: false}
  - type: text
    position: [55, 122]
    text: Move the pointer. Click for morning.
    color: '#b9c8f0'
    filters: [{type: drop_shadow, radius: 2, offset: [0, 1], color: black}]

  - {id: slats, visible: false}
  - {type: Card, position: [90, 510], filters: [{type: mask, node: slats}, {type: drop_shadow, space: external}]}
  - {type: Caption, position: [90, 570], text: internal mask}
  - type: Card
    position: [870, 510]
    filters: [{type: mask, node: slats, space: external}, {type: drop_shadow, space: external}]
  - {type: Caption, position: [870, 570], text: external mask}

on:
  pointer_move: steered = true
  click:
    - return if dawning
    - dawning = true
    - {tween: {lantern.radius: 1100}, in: 2, ease: in_out_cubic}
    - wait: 1.5
    - {tween: {lantern.radius: 150}, in: 1.5, ease: in_out_cubic}
    - dawning = false

script:
  - {repeat: 55, as: i, do: {spawn: Slat, into: slats, with: {y: 11 * i}}}
  - {repeat: 26, do: {spawn: Firefly, into: swarm}}
  - each_tick:
      - let goal = pointer if steered else vec2(560 + 190 * cos(0.4 * time), 250 + 30 * sin(0.7 * time))
      - lantern.position = lerp(lantern.position, goal, 0.12)
