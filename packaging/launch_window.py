import multiprocessing
import sys

from wordsearch_gui.app import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # Worker processes start as this same program.
    sys.exit(main())
