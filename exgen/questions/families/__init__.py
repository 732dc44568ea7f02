"""What a few related kinds share."""
