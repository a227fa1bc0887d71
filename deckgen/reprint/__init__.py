"""What `--only`, `--where` and `--changed-since` print, and what they take from the full build."""
