"""Who and what is where, and the record of what happens."""
