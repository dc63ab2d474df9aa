"""The lines of the log that hold a number or follow a roll, each with its working."""
