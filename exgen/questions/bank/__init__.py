"""The question bank: its files, and what they hold."""
