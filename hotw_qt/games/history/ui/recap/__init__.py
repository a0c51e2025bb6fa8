"""What has happened: a rival’s march, the dice, losses and scores."""
