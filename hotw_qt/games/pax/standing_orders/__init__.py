"""What a person has said is to be done for them without asking, from turn to turn."""
