"""One tutor turn, and the service that decides it."""
