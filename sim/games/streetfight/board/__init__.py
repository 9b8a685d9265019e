"""Plain questions about the table, and the record of what happens on it."""
