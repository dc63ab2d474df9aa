"""Flying Colors, with the scenarios of Serpents of the Seas (GMT Games)."""
