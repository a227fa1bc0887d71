"""Internal. Targets to files and a manifest, written all or nothing."""
