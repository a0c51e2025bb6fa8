"""The pace of computer players' turns."""
