"""Internal. From a YAML file to validated data with source positions."""
