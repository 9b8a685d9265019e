"""The procedures of play. Only these change a battle, asking the AI wherever a player chooses."""
