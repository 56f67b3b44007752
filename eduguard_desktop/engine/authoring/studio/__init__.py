"""What the course studio does to the source folder of a course."""
