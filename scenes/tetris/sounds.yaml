assets:
  step: {tone: 520, length: 0.03, wave: triangle}
  twist: {tone: 600, length: 0.06, wave: triangle, slide_to: 900}
  thud: {tone: 150, length: 0.12, slide_to: 50}
  crumble: {tone: 2400, length: 0.3, wave: noise, slide_to: 200}
  note: {tone: 220, length: 0.22, wave: triangle}

vars:
  # Semitones above A.
  chords: [[0, 7, 12, 15], [-4, 3, 8, 12], [3, 10, 15, 19], [-2, 5, 10, 14]]

functions:
  sound_note(semitones, volume):
    play: note
    pitch: 2 ** (semitones / 12)
    volume: volume

  jingle(notes as list of number):
    go:
      for: semitones
      in: notes
      do:
        - sound_note(semitones, 0.4)
        - wait: 0.07

  # Broken chords, quicker with each level.
  music():
    loop:
      for: chord
      in: chords
      do:
        for: i
        in: [0, 1, 2, 3, 1, 2, 3, 2]
        do:
          - sound_note(chord[i], 0.1)
          - wait: max(0.14, 0.3 - level * 0.015)
