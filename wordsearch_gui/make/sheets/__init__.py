"""The sheets that are made from the list on show."""
