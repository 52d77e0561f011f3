"""Finds the face and the limbs of a drawn figure, and cuts it into pieces that move.

`shape` is the figure in coarse cells. `face` and `guessing` place the dots. `limbs` follows each
dot to its joint, `measuring` gives the anatomy, and `pieces` makes the doll's file.
"""
