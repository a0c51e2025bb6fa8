"""Games that travel by e-mail."""
