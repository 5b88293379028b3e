"""Columns of small pages beside the big one."""
