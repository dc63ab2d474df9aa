"""The computer players: `novice`, and `captain`, whose parts are the other modules here."""
