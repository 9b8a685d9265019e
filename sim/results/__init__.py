"""What each study returns: its tables, and how they are told and drawn."""
