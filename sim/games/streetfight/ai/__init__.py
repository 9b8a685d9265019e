"""The players. They read the table and choose, and change nothing but their own notes."""
