"""Making content that is committed: packs and pictures."""
