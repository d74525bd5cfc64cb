# What lies behind the level. The smaller a layer's parallax, the further off it seems.
prefabs:
  Layer: {type: tiled_image, texture: '${chapter.art}', width: 2048}
  Scenery:
    children:
      - type: quad
        position: [426, 240]
        size: [428, 240]
        parallax: 0
        color: ${chapter.sky}
        color_to: ${chapter.haze}
      - {type: image, texture: '${chapter.art}', frame: sun, position: [730, 250], parallax: 0}
      - {type: Layer, frame: clouds, y: 232, parallax: 0.05, bind: {offset.x: -3 * time}}
      - {type: Layer, frame: peaks, y: 284, parallax: 0.1}
      - {type: Layer, frame: hills, y: 300, parallax: 0.25}
      - {type: Layer, frame: woods, y: 270, parallax: 0.5}
      - {type: Layer, frame: water, y: 300, bind: {offset.x: 10 * time}}
      - type: particles # petals, leaves or snow
        color: ${chapter.flakes}
        rate: 10 + 20 * number
        lifetime: [6, 9]
        speed: [20, 45]
        direction: 110deg
        spread: 40deg
        start_size: 2
        end_size: 0.5
        script:
          each_tick: position = view.look_at + vec2(random(-400, 700), -130)
