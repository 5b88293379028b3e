"""The `wordsearch` command: arguments in, text or JSON out."""
