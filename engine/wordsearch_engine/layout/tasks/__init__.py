"""The body of a sheet that has no grid, set as large as its room allows."""
