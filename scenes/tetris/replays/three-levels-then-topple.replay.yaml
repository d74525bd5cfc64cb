# A careful player reaches the third level, then stops caring. The next game remembers the best score.
phame: 1
scene: ../main.yaml
seed: 1
script:
  - press: enter
  - while: level < 3
    do:
      - {timeout: 2, do: {until: falling}, else: {expect: false}}
      # The best place is low, and has no gap under it.
      - let choice = piece
      - let merit = -1000
      - repeat: 40
        as: i
        do:
          - let trial = Piece(piece.kind, i // 10, [i % 10, 1])
          - continue if not fits(trial)
          - let cells = cells_of(dropped(trial))
          - let worth = 0
          - for: cell
            in: cells
            do:
              - worth += cell.y
              - worth -= 12 if cell.y < 19 and not rows[cell.y + 1][cell.x] and cell + [0, 1] not in cells
          - if: worth > merit
            then: [merit = worth, choice = trial]
      - {repeat: choice.turn, do: [{press: up}, {wait: 0.03}]}
      - repeat: abs(choice.at.x - piece.at.x)
        do:
          - press: ${'left' if choice.at.x < piece.at.x else 'right'}
          - wait: 0.03
      - press: space
      - wait: 0.05
  - expect: lines >= 20 and score > 3000
  - timeout: 10
    do: {while: sign.alpha < 1, do: [{press: space}, {wait: 0.05}]}
    else: {expect: false}
  - expect: heading.text == 'Toppled' and best == score
  - let final_score = score
  - press: enter
  - wait: 0.1
  - expect: score == 0 and count(heap) == 0 and best == final_score
