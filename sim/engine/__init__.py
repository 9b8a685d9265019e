"""What every game's compiled code shares: the jit decorators, dice, geometry and the event log."""
