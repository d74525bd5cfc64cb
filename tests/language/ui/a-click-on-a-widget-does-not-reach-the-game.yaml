# It bubbles short of the stage, and the button is not held. A disabled widget takes it too; a hidden one does not.
# ticks: 30
# out: button at tick 1
# out: menu hears go
# out: fire
# out: stage
# out: fire
# out: stage
phame: 1
input: {fire: mouse_left}
on:
  fire: {print: fire}
  click: {print: stage}
stage:
  - type: column
    gap: 20
    on:
      click:
        print: menu hears ${event.target}
    children:
      - type: button
        id: go
        children: [{type: quad, size: 100}]
        on:
          click:
            print: button at tick ${tick}
      - {type: button, id: off, enabled: false}
  - {type: button, id: hidden, x: 300, visible: false, on: {click: {print: hidden}}}
script:
  - click: go
  - wait: 0
  - expect: not pressed('mouse_left') and not released('fire') and not go.focused
  - go.remove_children()
  - click: off
  - wait: 0.1
  - click: [310, 10]
  - wait: 0.1
  - click: vec2(5, go.height + 10) # the gap
