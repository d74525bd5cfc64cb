phame: 1
assets: {sheet: art/input.atlas}
stage:
  - {type: image, texture: sheet}
  - {type: movie_clip, texture: sheet, fps: 45, rotation: 1}
  - {type: tiled_image, texture: sheet, size: 40}
  - {type: image, texture: sheet, slice: 1, size: 40}
  - {type: particles, texture: sheet, rate: 100}
script:
  - {repeat: 5, as: n, do: {spawn: Frame, with: {frame: '${n % 2}'}}}
prefabs:
  Frame: {type: image, texture: sheet}
