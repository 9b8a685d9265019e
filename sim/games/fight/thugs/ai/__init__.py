"""The players of a fight against Thugs, who look one action ahead."""
