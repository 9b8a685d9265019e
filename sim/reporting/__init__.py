"""Charts and pages. They are given tables, and know nothing of how those were made."""
