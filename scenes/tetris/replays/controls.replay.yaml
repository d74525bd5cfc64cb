# The bag, auto-repeat, a kick off the wall, the ghost, holding, pausing and landing.
phame: 1
scene: ../main.yaml
saved: {best: 900}
functions:
  tap(key as input): [{press: '${key}'}, {wait: 0.1}]
script:
  - tap('enter')
  - let bag = queue
  - bag.push(piece.kind)
  - bag.sort()
  - expect: bag == range(7) and best == 900

  - place(Piece(0, 1, [4, 5])) # the long one, upright
  - {hold: left, during: 0.1}
  - expect: piece.at.x == 3
  - wait: 0.1
  - {hold: left, during: 0.5}
  - expect: cells_of(piece)[0].x == 0
  - tap('up')
  - expect: piece.turn == 2 and piece.at.x == 1
  - expect: first(ghost).y == 19 * 30

  - let coming = queue[0]
  - {repeat: 2, do: tap('c')} # the second is refused
  - expect: spare == 0 and piece.kind == coming

  - tap('p')
  - let before = piece
  - {hold: right, during: 1.5}
  - expect: piece == before
  - press: p

  - {hold: down, during: 1}
  - expect: piece == dropped(piece) and count(heap) == 0 and score > 10
  - wait: 0.5
  - expect: count(heap) == 4
  - tap('c')
  - expect: piece.kind == 0
