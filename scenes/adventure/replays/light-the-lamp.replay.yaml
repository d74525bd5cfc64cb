# The whole story by clicks alone, with one wrong answer on the way. Capitals are items in the bag, or options.
phame: 1
scene: ../main.yaml
functions:
  tap(target as node): [{click: target}, {wait: 0.05}]
  hear_out(): {while: talk.visible and count(Option) == 0, do: tap(talk)}
script:
  - timeout: 120
    else: {expect: false}
    do:
      - for: target
        in: ['net', 'Net', 'pool', 'Fish', 'gull', 'Key', 'door', 'oil can', 'Oil', 'lamp', 'stairs',
             'keeper', 'I need a match.', 'Wipe your feet.', 'Goodbye.', 'door', 'log', 'stairs',
             'keeper', 'I need a match.', 'Someone is always still out there.', 'door', 'Match', 'lamp']
        do:
          - hear_out()
          - wait: 0.05
          - let before = facts
          - tap(stage.find(target))
          - {if: target not in items, then: {until: talk.visible or facts != before}}
      - hear_out()
      - until: talk.visible
      - hear_out()
  - expect: (title.text == 'The end' and 'lit' in facts and count(bag) == 0 and shore.visible)
  - wait: 1.1
  - click: curtain
  - wait: 0.1
  - expect: len(facts) == 0 and speaker.text == 'Wren'
