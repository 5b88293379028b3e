"""Dialogs, each of which returns values and edits no document itself."""
