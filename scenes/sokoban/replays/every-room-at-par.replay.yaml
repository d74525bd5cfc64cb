# Solves all the rooms with the arrow keys, each in the fewest moves, and starts again.
phame: 1
scene: ../main.yaml
script:
  - for: solution
    in:
      - 'rurdrddlludlluurr'
      - 'luuurrrdullldddrrul'
      - 'ludrrururrdlluulldrluullddrddrru'
      - 'rurddrddllllullluurrrrrurdrdddlllluudllluurrrrr'
      - 'rurruullduulldrurdrrddlldllulluurr'
      - 'ullddrdluuurddldllluuullddrluurrdrrrurrdldldllldlurrrrdrruluuuldlllduullddr'
    index: i
    do:
      - {timeout: 3, do: {until: number == i and curtain.alpha == 0}, else: {expect: false}}
      - for: letter
        in: solution.split('')
        do:
          - expect: not solved
          - match: letter
            cases: {'u': {press: up}, 'd': {press: down}, 'l': {press: left}, 'r': {press: right}}
          - wait: 0.15
      - expect: solved and len(history) == room.par
  - wait: 3
  - expect: total == 224 and '224' in hint.text
  - press: space
  - wait: 1
  - expect: number == 0 and total == 0 and not solved
