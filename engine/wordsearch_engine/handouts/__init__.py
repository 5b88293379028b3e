"""From a work to the finished sheets that it asks for."""
