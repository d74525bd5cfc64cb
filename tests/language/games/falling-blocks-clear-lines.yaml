# Falling blocks, played through the keyboard: two long pieces and a square fill a line, then a T lands on its back.
# ticks: 900
# out: cleared 1, score 100
# out: .t........
# out: ttt.....oo
phame: 1
input: {turn: up, drop: space}
records:
  Piece: {letter: '', cells as list of vec2: [], at as vec2: [4, 0]}
events:
  landed: {}
  cleared: {lines: 0}
vars:
  shapes as map of list of vec2:
    i: [[-1, 0], [0, 0], [1, 0], [2, 0]]
    o: [[0, 0], [1, 0], [0, 1], [1, 1]]
    t: [[-1, 0], [0, 0], [1, 0], [0, 1]]
  queue: "${'i i o t'.split(' ')}"
  well: filled(12, filled(10, '.'))
  piece as Piece: {}
  score: 0
functions:
  fits(tried as Piece) as bool:
    - for: cell
      in: tried.cells
      do:
        - let at = tried.at + cell
        - return false if at.x < 0 or at.x >= 10 or at.y >= len(well)
        - return false if at.y >= 0 and well[at.y][at.x] != '.'
    - return true
  shift(by as vec2) as bool:
    - let tried = piece
    - tried.at += by
    - return false if not fits(tried)
    - piece = tried
    - return true
  land():
    - for: cell
      in: piece.cells
      do: well[piece.at.y + cell.y][piece.at.x + cell.x] = piece.letter
    - let lines = 0
    - for: row
      in: well
      index: y
      do:
        - continue if '.' in row
        - well.remove_at(y)
        - well.insert(0, filled(10, '.'))
        - lines += 1
    - {if: lines > 0, then: {emit: cleared, with: {lines: lines}}}
    - emit: landed
  tap(key as text, times):
    repeat: times
    do:
      - press: ${key}
      - wait: 0.05
  place(key as text, times):
    - tap(key, times)
    - press: drop
    - await: landed
on:
  key_down:
    match: event.key
    cases:
      left: shift([-1, 0])
      right: shift([1, 0])
  turn:
    - let tried = piece
    - for: cell
      in: piece.cells
      index: i
      do: tried.cells[i] = [-cell.y, cell.x]
    - piece = tried if fits(tried)
  cleared:
    - score += 100 * event.lines ** 2
    - print: cleared ${event.lines}, score ${score}
stage:
  - script:
      for: letter
      in: queue
      do:
        - piece = Piece(letter, shapes[letter])
        - race:
            - while: shift([0, 1])
              do: {wait: 0.5}
            - - await: drop
              - while: shift([0, 1])
                do: []
        - land()
script:
  - place('left', 5)
  - place('right', 1)
  - place('right', 9)
  - tap('turn', 2)
  - place('left', 9)
  - for: row
    in: well.slice(10, 12)
    do:
      print: ${row.join('')}
  - quit()
