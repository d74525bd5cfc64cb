phame: 1
stage:
  - {type: text, font: art/input.fnt, text: "RW R\nA é猫 RWRWRW", wrap_width: 20, align: center}
  - {type: text, font: art/input.fnt, text: WR, font_size: 90, rotation: 1}
