"""Live play over a network: inviting, joining, and the company at the table."""
