"""One module a bot. The roster finds each by itself, so nothing lists them."""
