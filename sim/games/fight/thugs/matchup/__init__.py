"""Gangs and settings made ready for the resolver of Thug fights, and its outcomes unpacked."""
