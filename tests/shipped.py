"""The shipped puzzles, read once for all the tests of a process, since that takes a second."""

from davinci_core.puzzles.library.library import Library

LIBRARY = Library.load()
