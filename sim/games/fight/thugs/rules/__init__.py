"""What happens in a fight against Thugs, where that differs from the duel."""
