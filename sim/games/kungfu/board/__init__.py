"""The table and what is on it: plain questions and small changes, which know of no trait."""
