"""Worked solutions: views of what the learners return."""
