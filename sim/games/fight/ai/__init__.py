"""The players. They change nothing but their own notes."""
