"""The Wordsearch Studio window, and the painter that it shares with the command."""
