# A node hears the pointer enter, move and leave.
# ticks: 200
# out: enters 15
# out: moves 16
# out: leaves it
phame: 1
stage:
  - type: quad
    position: [10, 10]
    size: 20
    on:
      pointer_enter:
        print: enters ${event.x}
      pointer_move:
        if: event.x > 15
        then:
          print: moves ${event.x}
      pointer_leave: {print: leaves it}
script: [point: [15, 15], wait: 0.1, point: [16, 15], wait: 0.1, point: [90, 90]]
