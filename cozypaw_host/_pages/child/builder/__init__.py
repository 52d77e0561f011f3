"""The pages on which a child furnishes a room of her own."""
