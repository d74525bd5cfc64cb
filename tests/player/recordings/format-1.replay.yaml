phame: 1
scene: game.yaml
seed: 11
set:
  - "lives=5"
checkpoints:
  0:
    best.name: nobody
    best.score: 0
    count(Shot): 0
    large: false
    lives: 5
    player.rotation: 0
    player.x: 0
    player.y: 0
    trail: "[]"
    typed: ""
    wide: 900
  120:
    Shot.label: shot
    Shot.rotation: 0
    Shot.x: 0
    Shot.y: -172.51175757893
    count(Shot): 1
    large: true
    player.x: -33.453125
    trail: "[[3.3333333333333335, 6.833333333333333]]"
    typed: "æ: \"#"
  160:
    Shot.label: "shot shot shot … (66c975)"
    Shot.rotation: mean 0.00 (9c46a9)
    Shot.x: mean 0.00 (9c46a9)
    Shot.y: mean -81.07 (e87df4)
    best.score: 4
    count(Shot): 4
    large: false
    player.x: -58.6875
    trail: "[[3.3333333333333335, 6.833333333333333], [2.333333333333333… (b96810)"
inputs:
  0: size 900 600
  3: [down right, move 10 20.5]
  9: [up right, down space, up space, "text æ: \"#"]
  20: [tilt pad_stick_left 100, fullscreen]
  130: [press fire, hold left, point 7 8]
  140: [release left, press fire, windowed, move 1 1]
  150: press fire
  160: quit
