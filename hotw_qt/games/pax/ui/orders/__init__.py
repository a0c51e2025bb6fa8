"""What a click on the map can order, with its price and its return. No Qt."""
