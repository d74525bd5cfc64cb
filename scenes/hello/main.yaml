phame: 1
window: {title: Hello, size: [800, 600], background: '#141830'}

stage:
  - type: text
    text: Hello, Phame!
    font_size: 56
    anchor: [0.5, 0.3]
    origin: 0.5

  - type: quad
    position: [100, 400]
    size: [60, 60]
    origin: 0.5
    corner_radius: 10
    color: orange
    script:
      - loop:
          - {tween: {x: 700, rotation: 360deg}, in: 1.5, ease: out_bounce}
          - {tween: {x: 100, rotation: 0}, in: 1, ease: in_out_quad}
