"""Help: the player’s manual in a window, the welcome tips, and facts about the program."""
