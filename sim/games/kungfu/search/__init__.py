"""The policy that looks ahead: it plays each of a few plans on a copy, and adopts the best.

It calls the rules only on the copy. In the real battle it writes only its own notes.
"""
