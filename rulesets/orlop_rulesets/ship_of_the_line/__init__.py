"""Ship of the Line, by Jonathan Clarke (FJ Gaming, 2004): the basic rules."""
