<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wordsearch-studio">
    <comment>Wordsearch Studio puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="wordsearch-studio"/>
    <glob pattern="*.wordsearch"/>
  </mime-type>
</mime-info>
