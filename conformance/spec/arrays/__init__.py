"""What a spec says of whole arrays: their sizes, what fills them, and what a kernel may do."""
