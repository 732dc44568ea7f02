"""Seeded, vetted tables."""
