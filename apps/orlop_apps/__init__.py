"""What people run: the command line and the balance lab."""
