"""Users' own bots: loading and limiting them, races, leagues and challenges.

The command line uses this as it is. In the browser it runs only in the guest Python, never in the
site's own.
"""
