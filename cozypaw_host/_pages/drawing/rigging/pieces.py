"""Cuts a figure into the pieces that its dots ask for, and makes the doll's file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

from ...._api.geometry import Box, Point
from ...._core.dolls.anatomy import ARMS, HEAD, LEGS, TAIL, TRUNK
from ...._core.dolls.file import EYES, MOUTH, Piece, edge_of, write_doll
from ..scissors import silhouette
from ..scissors.blobs import disc, filled, painted, touching
from ..scissors.cutting import Cutter
from ..scissors.planes import Grid, Plane, Steps
from ..scissors.sheet import Sheet
from .face import Features, Mark
from .guessing import FACE, FEET, HANDS, guess_face, guess_limbs
from .limbs import Branch, Tree, share_out
from .measuring import Tape
from .shape import Shape

_AROUND_MARKS = 3  # Pixels by which a cover is larger than the eye under it.


@dataclass
class Figure:
    """All that is known of a drawing before it has dots. Points are pixels of its sheet."""

    cutter: Cutter
    body: Plane
    whole: Piece
    shape: Shape
    features: Features
    tree: Tree | None = None  # Kept while the face's dot stays.

    @classmethod
    def of(cls, sheet: Sheet, solid: Plane) -> Steps[Figure]:
        body = yield from silhouette.in_one_piece(solid)
        cutter = Cutter.around(sheet, body)
        yield
        whole = yield from cutter.whole(body)
        shape = Shape(body)
        yield
        yield from shape.measure()
        features = Features(sheet, shape)
        yield from features.look(body)
        return cls(cutter, body, whole, shape, features)

    def guess(self, face: Point | None = None) -> Steps[dict[str, Point]]:
        yield
        dots = {FACE: face or guess_face(self.shape, self.features)}
        return dots | (yield from guess_limbs((yield from self._tree(dots))))

    def doll(self, dots: Mapping[str, Point]) -> Steps[bytes]:
        tree, cutter = (yield from self._tree(dots)), self.cutter
        branches = yield from tree.branches(self._ends(tree, dots))
        branches = {name: one for name, one in branches.items() if one.joint > 1}
        legs = [branches[name] for name in LEGS if name in branches]
        if FACE in dots and (neck := tree.neck(branches.values(), legs)):
            branches[HEAD] = neck
        cells = yield from share_out(tree, branches)
        if not cells[""]:
            branches, cells = {}, {"": self.shape.cells}
        pieces, trunk, joints = {}, self.body, self.body.grid.flat(0)
        for name, branch in branches.items():
            yield
            joints |= self._joint(branch, 0.45 if name == HEAD else 1)  # Clear of the mouth.
            own = self.shape.mask(cells[name], self.body.grid).grown(2) & self.body
            trunk &= ~own
            cut = yield from cutter.limb(own | self._joint(branch, 1))
            pieces[name], pieces[edge_of(name)] = cut
        yield
        # What lies between two limbs may be left as a crumb.
        middle = joints | self.shape.mask(cells[""], trunk.grid).shrunk(2)
        trunk = joints | touching(trunk, middle) or self.body
        pieces[TRUNK], pieces[edge_of(TRUNK)] = yield from cutter.trunk(trunk, joints)
        face = self.features.at(dots[FACE]) if FACE in dots else None
        for name, marks in ((EYES, face.eye_marks), (MOUTH, face.mouth_marks)) if face else ():
            if marks:
                pieces[name] = yield from self._cover(marks)
        yield
        anatomy = Tape(cutter, tree).anatomy(self.whole.box, face, branches, cells, dots)
        return write_doll(self.whole.png, anatomy, pieces)

    def _tree(self, dots: Mapping[str, Point]) -> Steps[Tree]:
        shape = self.shape
        goal = shape.nearest(dots.get(FACE) or guess_face(shape, self.features))
        if self.tree is None or self.tree.ways.goal != goal:
            tree = Tree(shape, (yield from shape.ways_to(goal)))
            yield from tree.grow()
            self.tree = tree
        return self.tree

    def _ends(self, tree: Tree, dots: Mapping[str, Point]) -> dict[str, int]:
        """The cell at the end of each limb. Left and right are as they are seen."""
        shape = self.shape
        ends = {TAIL: shape.nearest(dots[TAIL])} if TAIL in dots else {}
        for limbs, names in ((LEGS, FEET), (ARMS, HANDS)):
            cells = sorted({shape.nearest(dots[one]) for one in names if one in dots}, key=shape.at)
            lone_right = len(cells) == 1 and shape.at(cells[0]) > shape.at(tree.middle)
            ends |= zip(limbs[lone_right:], cells, strict=False)
        return ends

    def _joint(self, branch: Branch, share: float) -> Plane:
        """A disc that both pieces have, so that no turn opens a gap between them."""
        shape, grid = self.shape, self.body.grid
        radius = max(4.0, (shape.depth[branch.root] - 0.7) * shape.pitch * share)
        return painted(grid, [disc(grid, shape.in_pixels(branch.root), radius)])

    def _cover(self, marks: list[Mark]) -> Steps[Piece]:
        """Each mark in the colour around it."""
        box = reduce(Box.union, (mark.box for mark in marks)).grown(_AROUND_MARKS + 3)
        grid = Grid(int(box.width), int(box.height))
        colours, mask = [grid.flat(value) for value in marks[0].around], grid.flat(0)
        for mark in marks:
            own = filled(
                painted(self.body.grid, [mark.blob]).cropped(box, grid).grown(_AROUND_MARKS)
            )
            pairs = zip(colours, mark.around, strict=True)
            colours = [own.grown(2).choose(grid.flat(value), plane) for plane, value in pairs]
            mask |= own
        yield
        return (yield from self.cutter.piece(box, colours, mask & self.body.cropped(box, grid)))
