"""Exam files, the bank, and the kinds that turn a table into a question."""
