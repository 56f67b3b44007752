"""What staff see: the school, the course studio and a lab PC."""
