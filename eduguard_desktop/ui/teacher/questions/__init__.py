"""Adding, editing and showing one question."""
