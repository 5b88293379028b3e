import sys

from wordsearch_gui.console import main

if __name__ == "__main__":
    sys.exit(main())
