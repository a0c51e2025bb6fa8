"""What every game has in the window, a folder to a feature. `catalogue` lists them."""
