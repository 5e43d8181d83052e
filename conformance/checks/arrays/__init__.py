"""The values, edges and gradients of ops on whole arrays."""
