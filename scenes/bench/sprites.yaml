# Spinning sprites that bounce off the edges.
phame: 1
include: _bouncers.yaml
vars: {n: 1000}
