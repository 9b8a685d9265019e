"""The plots: what each asks, the deeds that it offers, and when it is won or lost."""
