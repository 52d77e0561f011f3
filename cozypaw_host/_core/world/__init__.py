"""The things of the hospital, where they are, and the commands that change them."""
