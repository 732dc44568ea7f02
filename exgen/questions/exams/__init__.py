"""Reading an exam file, and assembling its papers."""
