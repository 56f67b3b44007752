"""Reading a teacher's files and building a course from them."""
