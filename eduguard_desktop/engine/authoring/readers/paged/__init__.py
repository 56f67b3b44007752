"""What the readers of PDF and PowerPoint files share: from text laid out on pages to blocks."""
