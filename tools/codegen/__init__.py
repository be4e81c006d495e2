"""Writing the page's generated code, in web/src/generated."""
