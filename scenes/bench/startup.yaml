# One sprite, timed from the start of the process to its end.
phame: 1
include: _bouncers.yaml
vars: {n: 1}
