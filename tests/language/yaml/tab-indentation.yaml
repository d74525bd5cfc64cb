# Tabs cannot indent.
# ticks: 200
# status: 2
# kind: 8 yaml-indentation
# error: 8 tabs
phame: 1
script:
	- wait: 1
