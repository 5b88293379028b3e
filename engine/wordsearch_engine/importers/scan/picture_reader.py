from wordsearch_engine.importers.scan import refusals


def read_picture(image, crop, words, report):
    raise refusals.no_grid()


def read_words_around(image, grid, centres):
    return [], []
