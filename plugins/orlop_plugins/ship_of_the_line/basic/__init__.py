"""The rules that are on unless they are switched off."""
