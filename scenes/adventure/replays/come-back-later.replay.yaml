# A saved game goes on upstairs. Wren walks round the lamp, a line types itself out, and the match is not wasted.
phame: 1
scene: ../main.yaml
saved: {facts: [begun, unlocked, upstairs, Match]}
script:
  - wait: 0.1
  - expect: lamp_room.visible and wren.parent == lamp_room and count(bag) == 1 and not talk.visible
  - click: [620, 410]
  - timeout: 4
    else: {expect: false}
    do:
      while: wren.position != vec2(620, 410)
      do:
        - expect: abs(wren.x - lamp.x) > 60 or wren.y > lamp.y
        - wait: 0
  - click: first(bag)
  - wait: 0.1
  - click: lamp
  - {timeout: 4, do: {until: talk.visible}, else: {expect: false}}
  - wait: 0.5
  - expect: speech.reveal > 0.3 and speech.reveal < 0.7 and 'Oil first' in speech.text
  - {repeat: 2, do: [{click: talk}, {wait: 0.1}]}
  - expect: not talk.visible and 'Match' in facts and 'lit' not in facts
