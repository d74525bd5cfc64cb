# The seven shapes, and how a piece lies in the well. Cells count from the well's top left.
records:
  Shape:
    color as color: white
    cells as list of vec2: []
    pivot as vec2: [0, 0]
  Piece: {kind: 0, turn: 0, at as vec2: [4, 1]}

vars:
  shapes as list of Shape:
    - {color: '#f2c14e', cells: [[-1, 0], [0, 0], [1, 0], [2, 0]], pivot: [0.5, 0.5]}
    - {color: '#6cc5b0', cells: [[0, -1], [1, -1], [0, 0], [1, 0]], pivot: [0.5, -0.5]}
    - {color: '#f07f5a', cells: [[0, -1], [-1, 0], [0, 0], [1, 0]]}
    - {color: '#b58ce0', cells: [[0, -1], [1, -1], [-1, 0], [0, 0]]}
    - {color: '#6aa7e8', cells: [[-1, -1], [0, -1], [0, 0], [1, 0]]}
    - {color: '#ec7fa9', cells: [[-1, -1], [-1, 0], [0, 0], [1, 0]]}
    - {color: '#a9cf6b', cells: [[1, -1], [-1, 0], [0, 0], [1, 0]]}
  # The nudges that a blocked turn tries, in order. A turn to the left mirrors them.
  kicks as list of vec2: [[0, 0], [1, 0], [-1, 0], [0, 1], [1, 1], [-1, 1], [0, -1], [2, 0], [-2, 0], [0, -2]]
  # The stones that have landed, row by row from the top.
  rows as list of list of Stone: filled(20, filled(10, none))

functions:
  cells_of(piece as Piece):
    - let shape = shapes[piece.kind]
    - let cells as list of vec2 = []
    - for: cell
      in: shape.cells
      do:
        - let arm = cell - shape.pivot
        - repeat: piece.turn
          do: arm = vec2(-arm.y, arm.x)
        - cells.push(piece.at + shape.pivot + arm)
    - return cells

  fits(piece as Piece):
    - for: cell
      in: cells_of(piece)
      do:
        - return false if cell.x < 0 or cell.x > 9 or cell.y > 19
        - return false if cell.y >= 0 and rows[cell.y][cell.x]
    - return true

  moved(piece as Piece, by as vec2, turns = 0): return Piece(piece.kind, (piece.turn + turns) % 4, piece.at + by)

  dropped(piece as Piece):
    - while: fits(moved(piece, [0, 1]))
      do: piece.at.y += 1
    - return piece
