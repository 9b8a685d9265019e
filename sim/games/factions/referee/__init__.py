"""What is allowed, and at what odds. The rules and the AI both ask, and nothing here acts."""
