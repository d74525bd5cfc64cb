# What the sprout can gather, crack or run into.
functions:
  level(way as vec3):
    return vec3(way.x, 0, way.z)

  sparkle(at as vec3, shade as color, how_many):
    repeat: how_many
    do:
      spawn: Spark
      into: view
      with: {position: at, color: '${shade}'}

prefabs:
  Land:
    type: model
    script: find('plants').touchable = false # feet and clicks go through the grass
  Obstacle: {type: model, vars: {girth: 1}}

  Gem:
    type: model
    model: art/gem.glb
    animation: float
    animation_time: random(0, 3)
    color: ${hsv(random(0.45, 1.15) % 1, 0.72, 1)}
    emissive: ${color * 0.35}
    touchable: false
    script:
      - until: overlaps(hero)
      - gems += 1
      - play: chime
        volume: 0.4
        pitch: 2 ** (gems / 12)
      - sparkle(position, color, 14)
      - {tween: {y: y + 1.5, scale: 0, animation_speed: 8}, in: 0.45, ease: in_back}
      - remove()

  Geode:
    type: Obstacle
    model: art/geode.glb
    looping: false
    on:
      pointer_enter: {tween: {emissive: '#334', scale: 1.12}, in: 0.15}
      pointer_leave: {tween: {emissive: black, scale: 1}, in: 0.15}
    script:
      - await: click
      - touchable = false
      - girth = 0
      - animation = 'burst'
      - {play: crack, volume: 0.3}
      - spawn: Gem
        with:
          position: position + vec3(0, 0.8, 0)
      - await: complete
      - remove()

  Slime: # circles the shrine
    type: model
    model: art/slime.glb
    animation: hop
    touchable: false
    vars: {reach: 5, pace: 0.4, bearing: 0}
    script:
      each_tick:
        - bearing += pace * dt
        - let at = shrine.position + vec3(sin(bearing), 0, cos(bearing)) * reach
        - position = view.cast(at + vec3(0, 5, 0), vec3(0, -1, 0), 6).point
        - rotation_y = bearing - sign(pace) * 90deg

  Shrine:
    type: Obstacle
    model: art/shrine.glb
    girth: 0.8
    functions:
      light_up():
        - {tween: {heart.scale: 2.6, heart.emissive: '#c84', lamp.intensity: 1.6}, in: 1.5, ease: out_elastic}
        - go:
            loop:
              - sparkle(heart.to_scene(0), hsv(random(), 0.5, 1), 3)
              - wait: 0.08
    script: heart.reparent(find('heart')) # a point that the artist has marked
    children:
      - type: model
        id: heart
        model: art/gem.glb
        animation: float
        color: '#ffd76a'
        scale: 1.3
        children:
          - {type: point_light, id: lamp, color: '#fc7', intensity: 0.3, range: 9}

  Spark:
    type: mesh
    size: 0.1
    unlit: true
    casts_shadow: false
    touchable: false
    rotation: vec3(random(0, 3), random(0, 3), 0)
    velocity: vec3(random(-3, 3), random(2, 6), random(-3, 3))
    script:
      - {tween: {velocity_y: velocity_y - 8, scale: 0}, in: 0.9, ease: in_quad}
      - remove()

  Ripple:
    type: mesh
    geometry: sphere
    size: [1, 0.25, 1]
    scale: 0.2
    alpha: 0.7
    unlit: true
    casts_shadow: false
    touchable: false
    script:
      - {tween: {scale: 1, alpha: 0}, in: 0.5, ease: out_quad}
      - remove()
