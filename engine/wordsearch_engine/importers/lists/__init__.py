"""Word lists, however they are laid out.

source -> cut into rows of cells, in several ways -> readings, which give the columns their roles
-> each row labelled from its features and one table of weights -> the reading that fits best
"""
