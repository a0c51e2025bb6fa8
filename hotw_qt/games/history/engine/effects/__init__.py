"""What cards do (H10), one module to a family of effects."""
