"""What is legal, and with how many dice. It changes nothing but the journal."""
