"""Gangs and settings made ready for the resolver, and its outcomes unpacked again."""
