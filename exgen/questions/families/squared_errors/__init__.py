"""What the kinds that cut by squared error share."""
