"""The mathematics, exact and with no input or output."""
