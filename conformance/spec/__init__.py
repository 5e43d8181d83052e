"""What a spec says, how it is loaded, and the points that it stands for."""
