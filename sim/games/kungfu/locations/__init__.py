"""The location traits. A module's `cost` prices its `DEEDS`, and its `do` carries one out.

`referee/deeds.py` has already checked what all deeds share. Woods, shallow water and linear
obstacles slow and shelter as any terrain does, and are in the core rules. A Spooky Atmosphere is
with the other modifiers to morale, in `traits/steadfast.py`.
"""
