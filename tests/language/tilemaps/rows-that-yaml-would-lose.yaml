# status: 2
# kind: 12 yaml-indentation
# kind: 16 yaml-indentation
# kind: 21 yaml-indentation
# kind: 23 yaml-indentation
phame: 1
stage:
  - type: tilemap
    tile_size: 8
    rows: |
         o
      ######
  - type: tilemap
    tile_size: 8
    rows:
      o..o
      xxxx
  - type: tilemap
    rows:
      o..o
      ####
  - type: tilemap
    rows: >
      o..o
  - type: tilemap
    rows: |2
         o

      ######
    # A comment.
    tile_size: 8
  - {type: tilemap, rows: o..o,
     tile_size: 8}
