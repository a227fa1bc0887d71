"""Internal. Puts components on paper. Paper knows nothing about games."""
