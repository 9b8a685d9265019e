"""The players. They read the battle and advise, and write only to `battle.mind`."""
