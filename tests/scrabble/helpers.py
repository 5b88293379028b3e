from wordsearch_engine.scrabble.board import Board, Tile


def tiles(square, word, *, down=False):
    """tiles("H8", "CaT."): lower case is a blank, and a dot is a square played through."""
    row, column = int(square[1:]) - 1, ord(square[0]) - ord("A")
    return tuple(
        Tile(row + i * down, column + i * (not down), letter.upper(), letter.islower())
        for i, letter in enumerate(word)
        if letter != "."
    )


def board_text(*plays):
    return "\n".join(Board(tiles=sum(plays, ())).text_rows()) + "\n"
