"""What happens after an unexpected error or a crash."""
