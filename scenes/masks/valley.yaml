# One landscape, by night or at dawn.
functions:
  ridge_height(x, seed, roughness):
    - let peaks = 1 - abs(sin(0.006 * x + seed))
    - let crags = 0.3 * abs(sin(0.019 * x + 2 * seed)) + 0.08 * abs(sin(0.053 * x + 3 * seed))
    - return lerp(0.5 + 0.4 * sin(0.007 * x + seed), peaks + crags, roughness)

prefabs:
  # A gradient, cut to the outline of hills.
  Ridge:
    type: quad
    size: [960, 100]
    anchor: [0, 1]
    origin: [0, 1]
    vars: {seed: 0, roughness: 1, pines: 0, outline as list of vec2: [], trees as list of vec2: []}
    filters: [{type: mask, node: shape}]
    children:
      - type: canvas
        id: shape
        visible: false
        draw:
          - draw_polygon(outline, 'white')
          - for: foot
            in: trees
            do:
              - let tall = 26 + 9 * sin(1.7 * foot.x)
              - repeat: 3
                as: tier
                do:
                  - let base = foot - vec2(0, tier * tall / 4 - 3)
                  - let half = vec2(tall * (0.26 - 0.06 * tier), 0)
                  - draw_polygon([base - half, base + half, base - vec2(0, tall * 0.6)], 'white')
    script:
      - outline = [vec2(960, 0), vec2(0, 0)]
      - for: at
        in: range(0, 961, 6)
        do:
          - let top = vec2(at, -0.72 * (height - 40 * pines) * ridge_height(at, seed, roughness))
          - outline.push(top)
          - trees.push(top) if pines > 0 and sin(0.011 * at + seed) + sin(1.3 * at) > 0.5

  Valley:
    size: [960, 380]
    vars: {dawn: false}
    children:
      - type: quad
        size: [960, 380]
        dither: true
        color: "${'#6c8be0' if dawn else '#040720'}"
        color_to: "${'#ffb070' if dawn else '#1b2c63'}"
      - type: quad
        size: [960, 380]
        visible: not dawn
        blend: add
        filters: [{type: shader, glsl: night-sky.glsl}]
      - type: circle
        position: [690, 215]
        radius: 44
        color: '#fff6d8'
        visible: dawn
        filters: [{type: glow, radius: 44, strength: 2.6, color: '#ffd98a'}]
      - type: Ridge
        height: 250
        seed: 0.9
        color: "${'#b878b4' if dawn else '#2b3a78'}"
        color_to: "${'#ffb48c' if dawn else '#1c2c60'}"
      - type: Ridge
        height: 160
        seed: 2.6
        color: "${'#71519e' if dawn else '#131c4a'}"
        color_to: "${'#e58a90' if dawn else '#172657'}"
      - type: Ridge
        height: 120
        seed: 4.2
        roughness: 0.15
        pines: 1
        color: "${'#31306e' if dawn else '#070c26'}"
        color_to: "${'#5a3f82' if dawn else '#0a1233'}"
