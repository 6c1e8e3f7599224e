"""Runs test suites against many texts of one file. `../../README.md` has the protocol."""
