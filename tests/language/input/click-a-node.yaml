# Clicking a node sends it pointer_down, pointer_up and click.
# ticks: 200
# out: goes down
# out: comes up
# out: clicked true
phame: 1
stage:
  - x: 200
    children:
      - type: quad
        id: knob
        position: [50, 50]
        size: 20
        on:
          pointer_down: {print: goes down}
          pointer_up: {print: comes up}
on:
  click:
    print: clicked ${event.target == knob}
script: {click: knob}
