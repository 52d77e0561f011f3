"""What a build tells its user."""


class BuildError(Exception):
    """Its message is one line that says what to do."""
