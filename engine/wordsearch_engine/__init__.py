"""The word search engine."""
