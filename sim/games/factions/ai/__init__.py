"""The scripted players, who read the fight and choose. Worth is in characters put out."""
