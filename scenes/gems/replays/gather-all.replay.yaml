# A bot gathers every gem with the player's own keys and clicks.
phame: 1
scene: ../main.yaml
seed: 3
script:
  - wait: 0.5
  - click: view.to_screen(vec3(2.5, 0, 3)) # a click on the ground walks there
  - {timeout: 3, do: {until: gems == 1}, else: {expect: false}}

  - {hold: q, during: 0.785} # a quarter turn of the camera, after which "ahead" is west
  - let before = hero.position
  - {hold: w, during: 0.2}
  - expect: hero.x < before.x - 0.3 and abs(hero.z - before.z) < 0.3

  # Each stop is a place, and 1 if the way there needs a jump.
  - let stops = [vec3(-3, 0, 6.5), vec3(-3, 0, 3), vec3(-4.5, 0, 2), vec3(-8, 0, 1.5), vec3(-13.2, 1, 1.5)]
  - stops.extend([vec3(-8, 1, 1.5), vec3(-5.5, 0, -4.5), vec3(-2, 0, -7.5), vec3(1.5, 0, -8), vec3(5.5, 0, -3)])
  - stops.extend([vec3(8, 0, -3.5), vec3(12.6, 1, -5.5), vec3(12.2, 1, -10), vec3(12.6, 1, -5.5), vec3(8, 1, -3)])
  - stops.extend([vec3(8, 0, 3.5), vec3(4.5, 0, 7.5)])
  - for: stop
    in: stops
    do:
      timeout: 10
      do:
        each_tick:
          - let way = level(stop - hero.position)
          - break if won or length(way) < 0.4 and hero.grounded
          - let across = dot(way, rig.right())
          - let ahead = dot(way, rig.forward())
          - {if: across < -0.2, then: {hold: a}, else: {release: a}}
          - {if: across > 0.2, then: {hold: d}, else: {release: d}}
          - {if: ahead > 0.2, then: {hold: w}, else: {release: w}}
          - {if: ahead < -0.2, then: {hold: s}, else: {release: s}}
          - if: stop.y == 1 and hero.grounded and length(way) > 1.5 and length(way) < 4
            then: {press: space}
          - let geode = hero.nearest(Geode)
          - if: geode and geode.touchable and hero.distance_to(geode) < 3
            then: {click: geode}
      else: {expect: false}
  - expect: won and gems == 12
  - wait: 3
  - expect: ending.alpha == 1 and hero.animation == 'cheer' and count(Gem) + count(Geode) == 0
