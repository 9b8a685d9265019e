"""A file for each trait, or family of small ones: its rule, its rulings and its advice to the AI.

Traits change the board directly but only queue attacks. `hooks` says when each is called.
"""
