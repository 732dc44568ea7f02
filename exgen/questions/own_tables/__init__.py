"""Users' own tables, read and checked against what an algorithm can take."""
