"""What is allowed, and at what modifier. These only read, so the rules and the AI both ask here."""
