"""The questions that users ask, each written against the Game protocol."""
