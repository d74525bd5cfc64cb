# A mistake in an included file is reported in that file.
# ticks: 200
# status: 2
# kind: _faulty.yaml:3 unknown-name
phame: 1
include: _faulty.yaml
