# ticks: 600
# out: ball meets floor at [100, 500] [0, -1] 600
# out: floor meets ball [0, 1]
# out: ball leaves floor
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - type: Ball
    id: ball
    position: [100, 400]
    velocity_y: 600
    body: {bounce: 0.5, gravity_scale: 0}
    on:
      contact:
        print: ball meets ${event.other.name} at ${round(event.point / 4) * 4} ${event.normal} ${round(event.speed)}
      contact_end:
        print: ball leaves ${event.other.name}
  - type: Floor
    id: floor
    on:
      contact:
        print: floor meets ${event.other.name} ${event.normal}
script:
  - wait: 1
  - expect: near(ball.velocity_y, -300)
  - print: done
  - quit()
