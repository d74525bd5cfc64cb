# A node is a group unless it says otherwise, with these values.
# ticks: 200
# out: [0, 0] [1, 1] 0 1 true 0 [0, 0] [0, 0] true true
# out: false false 0 0 false 16 1
phame: 1
stage:
  - id: a
  - {type: text, id: b}
script:
  - print: ${a.position} ${a.scale} ${a.rotation} ${a.alpha} ${a.visible} ${a.z} ${a.origin} ${a.velocity} ${a.color == 'white'} ${a as group != none}
  - print: ${a.flip_x} ${a.flip_y} ${a.skew_x} ${a.skew_y} ${a.clip} ${b.font_size} ${b.reveal}
