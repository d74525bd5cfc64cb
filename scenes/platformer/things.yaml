# What the fox meets. A map spawns these by a character of its legend, or by a Tiled object's class.
assets: {sprites: art/sprites.xml}

prefabs:
  Sprite: {type: movie_clip, texture: sprites}
  Sparks: {type: particles, emitting: false, lifetime: [0.25, 0.5], speed: [30, 70], start_size: 3, end_size: 0}
  Standing: {size: 16, origin: [0.5, 1]} # a cell, with its children's feet on the floor

  Burst:
    type: Sparks
    script: [burst(14), {wait: 0.5}, remove()]

  Coin:
    type: Sprite
    animation: coin
    fps: 8
    origin: 0.5
    hitbox: [2, 2, 12, 12]
    script:
      - {spawn: Arrow, into: arrows, with: {coin: self}}
      - until: overlaps(fox)
      - coins += 1
      - {spawn: Burst, with: {position: position, color: '#ffe680'}}
      - {go: 'jingle([19, 24], 0.06)', owner: level}
      - remove()

  Enemy: # hurts from the side, and is flattened from above
    type: Sprite
    origin: [0.5, 1]
    hitbox: [3, 6, 10, 10]
    script:
      - loop:
          - until: fox.alive and fox.playing and overlaps(fox)
          - break if fox.speed.y > 0 and fox.y < y - 2
          - fox.alive = false
      - fox.leap(280 if held('jump') else 190)
      - play: squish
      - {spawn: Burst, with: {position: position}}
      - go: [{tween: {scale_y: 0, alpha: 0}, in: 0.2}, remove()]

  Beetle: # turns at walls and ledges
    type: Enemy
    animation: ladybird
    flip_x: true
    children: [{id: feeler, position: [6, -1], size: 1}]
    script:
      each_tick:
        - let hit = level.move(self, (-28 if flip_x else 28) * dt, 1)
        - flip_x = not flip_x if hit.left or hit.right or not level.on_ground(feeler)

  Bee:
    type: Enemy
    animation: bee
    fps: 24
    bind: {flip_x: fox.x < x}
    script:
      loop:
        - {tween: {y: y + 44}, in: 1.3, ease: in_out_sine}
        - {tween: {y: y - 44}, in: 1.3, ease: in_out_sine}

  Raft: # the engine carries whatever stands on it
    type: Sprite
    animation: raft
    fps: 20
    one_way: true
    vars: {trip_x: 0, trip_y: 0}
    script:
      loop:
        for: way
        in: [1, -1]
        do:
          - wait: 0.7
          - {tween: {x: x + trip_x * way, y: y + trip_y * way}, in: 2, ease: in_out_sine}

  Ledge: # gives way underfoot, and grows back
    type: image
    texture: sprites
    frame: ledge
    one_way: true
    children: [{id: tread, y: -1, size: [16, 1]}]
    script:
      loop:
        - until: tread.overlaps(fox) and level.on_ground(fox)
        - play: crumble
        - repeat: 5
          do: [{tween: {y: y + 1}, in: 0.05}, {tween: {y: y - 1}, in: 0.05}]
        - {tween: {y: y + 24}, in: 0.3, ease: in_quad}
        - one_way = false
        - {tween: {y: y + 48, alpha: 0}, in: 0.3}
        - y -= 72
        - wait: 1.5
        - {tween: {alpha: 1}, in: 0.3}
        - one_way = true

  Mushroom:
    type: image
    texture: sprites
    frame: mushroom
    origin: [0.5, 1]
    hitbox: [1, 6, 14, 10]
    script:
      loop:
        - until: fox.speed.y > 0 and overlaps(fox)
        - fox.leap(440)
        - play: boing
        - scale = vec2(1.4, 0.4)
        - go: {tween: {scale: 1}, in: 0.6, ease: out_elastic}

  Lantern: # where the fox comes back to
    type: Standing
    hitbox: [0, -48, 16, 64]
    children:
      - {type: Sprite, id: lamp, animation: lantern_out, origin: [0.5, 1]}
      - {type: image, id: halo, texture: sprites, frame: halo, position: [3, -20], origin: 0.5, scale: 0, blend: add}
    script:
      - until: overlaps(fox)
      - fox.home = position
      - lamp.animation = 'lantern_lit'
      - go: jingle([7, 12, 16], 0.08)
      - {tween: {halo.scale: 1}, in: 0.5, ease: out_back}

  Flag:
    type: Standing
    hitbox: [4, -160, 64, 176]
    children: [{type: Sprite, animation: flag, origin: [0.25, 1], x: 14}]

  Tree:
    type: Standing
    z: -1
    children:
      - {type: image, texture: '${chapter.art}', frame: tree, origin: [0.5, 1]}
