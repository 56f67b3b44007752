"""Everything that tutors. No Qt."""
