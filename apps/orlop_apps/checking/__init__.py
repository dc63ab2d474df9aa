"""Finding the faults in users' files without playing, for the command line and the table."""
