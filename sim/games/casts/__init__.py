"""Shared parts of any game whose gangs are just so many of each character, at a budget."""
