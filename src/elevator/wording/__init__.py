"""The game in words, in every language that has a catalogue."""
