"""What comes into a variant from outside it: pictures, and tables that add to it."""
