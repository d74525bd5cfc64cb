"""Runs the workloads of tests/peers/WORKLOADS.md in Phame and in LÖVE."""
