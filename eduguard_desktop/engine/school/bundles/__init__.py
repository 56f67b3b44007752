"""Signed course files: their format, and a lab PC's installed ones. See docs/bundles.md."""
