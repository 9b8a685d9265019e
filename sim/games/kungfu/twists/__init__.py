"""The complications and the V.I.P.s. `rules/third_turn.py` moves those who act for themselves."""
