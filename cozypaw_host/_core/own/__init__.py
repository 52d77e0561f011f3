"""What the child has built and painted in one hospital."""
