"""The main window and its workspaces."""
