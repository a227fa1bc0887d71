"""The `tabletop-simulator` target."""
