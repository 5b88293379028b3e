"""Going through a sheet that has no grid: its questions, its flash cards or its bingo calls."""
