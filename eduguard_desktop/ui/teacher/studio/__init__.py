"""The course studio, where a teacher turns their files into a signed course."""
