# The index answers as a scan would, while its members are moved, resized, carried, spawned and removed.
# ticks: 4
# out: done
phame: 1
prefabs:
  Rock:
    type: mesh
    position: vec3(random(-9, 9), random(-9, 9), random(-9, 9))
    rotation_y: random(0, 3)
    size: 2
    velocity_z: random(-60, 60)
functions:
  compare(probe as Rock):
    - "let touching as list of Rock = []"
    - let closest as Rock = none
    - for: rock
      in: Rock
      do:
        - continue if rock == probe
        - touching.push(rock) if probe.overlaps(rock)
        - closest = rock if not closest or probe.distance_to(rock) < probe.distance_to(closest)
    - expect: probe.overlapping(Rock) == touching
    - expect: probe.first_overlap(Rock) == (touching[0] if len(touching) > 0 else none)
    - expect: probe.nearest(Rock) == closest
stage:
  - type: scene3d
    children:
      - {type: node3d, id: cart}
      - {type: node3d, id: ground}
script:
  - repeat: 30
    do: [{spawn: Rock, into: cart}, {spawn: Rock, into: ground}]
  - repeat: 4
    do:
      - for: rock
        in: Rock
        do:
          - compare(rock)
          - match: random_int(0, 11)
            cases:
              0: rock.z += 5
              1: rock.size = vec3(6, 1, 1)
              2: cart.rotation_x += 1
              3: rock.reparent(cart)
              4: [rock.remove(), {spawn: Rock, into: ground}]
      - wait: 0
  - print: done
