"""What is legal, and at what modifier. Nothing here changes a Fighter."""
