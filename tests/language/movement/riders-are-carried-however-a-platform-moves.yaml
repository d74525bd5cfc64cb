# The rider never moves again after it has landed, and is on the platform in every tick.
# ticks: 400
# out: tween [4, -8]
# out: velocity [4, -8]
# out: assignment [4, -8]
# out: bind [4, -8]
# out: move [4, -8]
# out: group [4, -8]
# out: growth [4, -18]
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: '.'
    children:
      - id: holder
        children: [{type: Slab, id: raft, y: 100}]
      - type: Box
        id: rider
        x: 4
        script:
          - level.move(self, 0, 200)
          - each_tick: {expect: level.on_ground(self)}
prefabs:
  Binder:
    bind: {raft.y: 300 * sin(time * 9)}
functions:
  report(way as text):
    print: ${way} ${round((rider.position - raft.to_stage([0, 0])) * 1000) / 1000}
script:
  - wait: 0
  - {tween: {raft.position: [70, -300]}, in: 0.5, ease: out_elastic}
  - report('tween')
  - raft.velocity = vec2(-33, 5000)
  - wait: 0.5
  - raft.velocity = vec2(0, 0)
  - report('velocity')
  - raft.position += vec2(500, -1000.1)
  - report('assignment')
  - {spawn: Binder, as: binder}
  - wait: 1
  - binder.remove()
  - report('bind')
  - level.move(raft, -7, -90)
  - report('move')
  - {tween: {holder.position: [30, 40]}, in: 0.2}
  - holder.y -= 50
  - report('group')
  - raft.origin = vec2(0, 1)
  - {tween: {raft.height: 10}, in: 0.2}
  - report('growth')
