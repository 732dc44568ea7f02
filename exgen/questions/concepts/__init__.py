"""Concept questions: from their entries in a bank file to a variant for each paper."""
