# Every sound is a tone, and the music is a script.
assets:
  hop: {tone: 330, slide_to: 620, length: 0.1, wave: triangle}
  boing: {tone: 160, slide_to: 760, length: 0.25, wave: triangle}
  squish: {tone: 420, slide_to: 110, length: 0.12, wave: triangle}
  ouch: {tone: 520, slide_to: 70, length: 0.45, wave: triangle}
  crumble: {tone: 300, slide_to: 100, length: 0.4, wave: noise}
  chime: {tone: 523.25, length: 0.18}
  pluck: {tone: 261.63, length: 0.35, wave: triangle}

functions:
  jingle(notes as list of number, beat): # in semitones
    for: note
    in: notes
    do:
      - {play: chime, pitch: 2 ** (note / 12), volume: 0.5}
      - wait: beat

script:
  loop: # broken chords, a little lower in each level
    for: chord
    in: [[0, 4, 7], [-3, 0, 4], [-7, -3, 0], [-5, -1, 2]]
    do:
      for: step
      in: [-3, 0, 1, 2, 3, 2, 1, 2]
      do:
        - let note = chord[step % 3] + step // 3 * 12
        - {play: pluck, pitch: 2 ** ((note - 2 * number) / 12), volume: 0.15}
        - wait: 0.24
