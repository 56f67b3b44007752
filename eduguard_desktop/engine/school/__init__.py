"""Who is at the PC: learners and their sign-in."""
