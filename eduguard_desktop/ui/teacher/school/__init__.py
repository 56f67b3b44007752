"""Setting up a school, and what staff do on a staff PC and on a lab PC."""
