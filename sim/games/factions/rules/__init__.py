"""The rules, which alone change the state of a fight."""
