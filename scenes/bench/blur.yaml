# The sprites, seen through a Gaussian blur.
phame: 1
include: _bouncers.yaml
vars: {n: 500}
filters: [{type: blur, radius: 8}]
