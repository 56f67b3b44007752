"""What is wrong with a program, and what its author may believe. No model is involved."""
