# ticks: 120
# out: 30
# out: 40
# out: 33
phame: 1
window: {size: [64, 64]}
stage:
  - type: particles
    rate: 30
    lifetime: 1.25
    capacity: 40
    script:
      - wait: 1
      - print: ${alive}
      - emitting = false
      - burst(100)
      - print: ${alive}
      - wait: 0.5
      - print: ${alive}
