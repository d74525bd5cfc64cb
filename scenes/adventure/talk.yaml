# Plays the story's beats: types out their lines, offers their options and changes the facts.
assets:
  blip: {tone: 300, length: 0.04, wave: triangle}

vars:
  voices as map of number: {Wren: 1.5, Osk: 0.6, Gull: 3.2, Cat: 2.4, Log: 1}

prefabs:
  Option:
    type: button
    align: left
    padding: [14, 4]
    corner_radius: 8
    stroke: 0
    font_size: 19
    color: '#ffe9a0'
    background: '#2c2948'
    accent: '#5a4a3a'

functions:
  open_beats(cue as text):
    - let open as list of Beat = []
    - for: beat
      in: story
      do:
        - continue if beat.cue != cue or beat.unless in facts
        - open.push(beat) if beat.needs == '' or beat.needs in facts
    - return open

  # One click hurries the typing, and the next goes on.
  say(line as text):
    - let colon = line.index_of(':')
    - speaker.text = line.slice(0, colon)
    - speech.text = line.slice(colon + 2, len(line))
    - speech.reveal = 0
    - race:
        - tween: {speech.reveal: 1}
          in: len(line) / 45
        - loop:
            - play: blip
              volume: 0.25
              pitch: voices[speaker.text] * random(0.9, 1.15)
            - wait: 0.07
        - {await: click, from: talk}
    - speech.reveal = 1
    - {await: click, from: talk}

  choose(beats as list of Beat):
    - speaker.text = ''
    - speech.reveal = 0
    - for: beat
      in: beats
      do: {spawn: Option, into: options, with: {text: '${beat.option}', name: '${beat.option}'}}
    - {await: click, from: options, as: choice}
    - choice.stop() # or it would hurry the answer too
    - let chosen = beats[options.children.index_of(choice.target)]
    - options.remove_children()
    - return chosen

  tell(cue as text):
    - talk.visible = true
    - defer: talk.visible = false
    - let beats = open_beats(cue)
    - while: len(beats) > 0
      do:
        - let beat = beats[0]
        - beat = choose(beats) if beat.option != ''
        - {for: line, in: beat.lines, do: say(line)}
        - chime([2, 3]) if len(beat.gains) > 0 and beat.gains[0] in items
        - {for: fact, in: beat.gains, do: facts.push(fact) if fact not in facts}
        - {for: fact, in: beat.loses, do: facts.remove(fact)}
        - beats = open_beats(beat.next)

stage:
  - id: talk # It covers the stage, and so takes every click while it shows.
    size: [960, 620]
    z: 1
    visible: false
    on: {click: event.stop()}
    children:
      - type: quad
        position: [0, 500]
        size: [960, 120]
        color: '#1d1a38'
        color_to: '#100e24'
        children:
          - {type: text, id: speaker, position: [40, 14], font_size: 17, color: '#ffc93c'}
          - {type: text, id: speech, position: [40, 42], font_size: 22, wrap_width: 880, color: '#f2f0fa'}
          - {type: text, position: [912, 86], text: ▸, font_size: 22, bind: {visible: speech.reveal == 1}}
          - {type: column, id: options, position: [40, 11], width: 880, gap: 4}
