"""Reading Bangla, in its own script or in Latin letters, as English."""
