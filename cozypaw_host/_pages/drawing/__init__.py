"""Making a paper doll from a photo of a drawing."""
