"""Building gangs by machine: at random for pricing, and step by step for the optimizer."""
