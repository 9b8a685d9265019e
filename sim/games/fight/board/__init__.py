"""Plain questions and small changes: dice, conditions, the record."""
