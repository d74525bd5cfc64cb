# What beginners write is answered with what they meant.
# status: 2
# error: 28 tint color
# error: 29 'Bob'
# error: 30 'Hello
# error: 34 vec2' declared
# error: 35 vars
# error: 36 'quad'?
# error: 37 'type:
# error: 38 each_tick
# error: 40 vec2(stage.width,
# error: 41 container
# error: 42 'space'
# error: 43 **
# error: 44 'items.push(…)'
# error: 45 let
# error: 46 'then:'
# error: 47 'for:
# error: 48 {x:
# error: 49 beside
# error: 50 {}
# error: 51 map
# error: 52 'not
phame: 1
prefabs:
  Dot: {}
vars:
  c: red
  who: Bob
  greeting: Hello there
  p: [1, 2]
stage:
  - type: quad
    position: p
    hp: 3
  - type: rect
  - quad: {x: 1}
  - on: {update: []}
script:
  - let whole = stage.size
  - let one = first(quad)
  - let down = held(space)
  - let cube = pow(2, 3)
  - p.append(3)
  - var k = 3
  - if k > 0
  - for i in p: []
  - {spawn: Dot, x: 3}
  - tween: {time_scale: 1, in: 1}
  - let v = {1}
  - let seen = {}
  - until: !done
