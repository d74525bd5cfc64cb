# Stands in every kind of wait, with every kind of state, on tick 30. `state-N.json` is the slot that it wrote then in
# version N of the format, and `state.txt` is what it prints from there on. Its scripts may never change: a slot holds
# their digest. New kinds of state get a scene of their own.
phame: 1
assets:
  strip: {grid: strip.png, cell: [4, 4]}
  hum: {tone: 220, length: 0.75}
buses: {music: 1}
input: {jump: space}
events:
  ping: {count: 0}
records:
  Stats:
    hp: 3
    at as vec2: 0
kept:
  visits as map of number: {}
saved: {best: 0}
vars:
  stats as Stats: {}
  grid: [[0, 0], [0, 0]]
  fallen as Walker: none
  over as task: none
  patrol as task: none
  kind as prefab of Walker: Walker
  lift: 1
functions:
  slowly(n):
    - defer:
        print: slowly ${n} ends
    - wait: 0.6
    - return n * 2
prefabs:
  Walker:
    type: quad
    width: 10
    vars: {steps: 0}
    functions:
      walk(far) as number:
        - {tween: {x: far, y: far}, in: 0.7, ease: out_quad}
        - return far
    children:
      - type: text
        id: label
        text: ${steps} steps
    on:
      ping:
        - wait: 0.4
        - steps += event.count
  Runner:
    type: Walker
    functions:
      walk(far) as number:
        - {tween: {x: -far, color: red}, in: 0.8}
        - return -far
stage:
  - type: camera
    id: view
    follow: runner
    smoothing: 2
    filters: [{type: blur, id: haze, radius: 0}]
    children:
      - {type: Runner, id: runner}
      - {type: Walker, id: walker}
      - {type: particles, id: smoke, rate: 20}
      - {type: movie_clip, id: clip, texture: strip, fps: 7}
      - {type: circle, id: shadow, clock: real, bind: {position: runner.position}}
      - type: tilemap
        id: level
        rows: ['....', '#w##']
        legend: {'#': {solid: true}, w: {spawn: Walker}}
  - {type: render_texture, id: sheet, size: 8}
  - {type: image, id: poster}
  - type: scene3d
    size: 8
    children:
      - {type: mesh, id: sail, rotation_y: 1}
      - type: mesh
        id: flag
        geometry:
          positions: [[0, 0, 0], [1, 0, 0], [0, lift, 0]]
on:
  jump: {print: jumped}
script:
  - best = 7
  - visits['here'] = 1
  - time_scale = 0.9
  - kind = Runner
  - poster.texture = sheet
  - shadow.y = 5
  - view.shake(4, 2)
  - level.set_tile(vec2(0, 0), '#')
  - {spawn: Walker, with: {steps: 9}, as: gone}
  - fallen = gone
  - gone.remove()
  - walker.reparent(runner)
  - {go: [], as: brief}
  - over = brief
  - {play: hum, bus: music, volume: 0.5, as: tune}
  - go:
      - {await: complete, from: tune}
      - print: ${tick} the hum is over
  - go:
      - defer: {print: the patrol is called off}
      - each_tick: stats.hp += 1
    as: job
  - patrol = job
  - go: {tween: {stats.at: [8, 4], buses.music: 0, haze.radius: 2}, in: 1}
  - go:
      - {hold: jump, during: 0.8}
      - print: ${tick} let go
  - go:
      - for: n
        in: range(lift, lift + 4, 2)
        do:
          - let n2 = n
          - [let n2 = 'inner', 'grid[1][n // 2] = slowly(n)', {print: '${tick} ${n2} ${grid}'}]
  - go:
      - for: one
        in: Walker
        index: i
        do:
          - one.label.z = one.walk(10 + i)
          - print: ${tick} ${one} ${one.position} ${one.label.z}
  - go:
      - {repeat: 3, as: pass, do: [{emit: ping, to: runner, with: {count: pass}}, {wait: 0.3}]}
  - go:
      - {await: ping, from: runner, where: event.count == 2, as: heard}
      - print: ${tick} heard ${heard.count}
  - go:
      - race:
          - all:
              - [let mine = 'a', {wait: 0.55}, {print: '${tick} ${mine}'}]
              - wait: 0.1
              - timeout: 0.7
                do: [{defer: {print: out of time}}, {until: lift > 5}]
                else: {print: too late}
          - until: walker.x > 1000
        as: winner
      - print: ${tick} branch ${winner} won
  - wait: 0.2
  - walker.y = -3
  - until: tick == 30
  - save_state: sample
  - wait: 1.5
  - patrol.cancel()
  - print: ${tick} ${time} ${random()} ${stats} ${visits} ${best} ${kind} ${over.done} ${held('jump')} ${buses.music}
  - print: ${fallen.steps} ${fallen.label.text} ${runner.label.text} ${runner.color} ${walker.parent} ${shadow.position}
  - print: ${view.look_at} ${smoke.alive} ${clip.frame} ${level.tile_at(vec2(0, 0))} ${count(Walker)} ${haze.radius}
  - print: ${poster.texture} ${flag.size} ${sail.rotation_y}
  - quit()
