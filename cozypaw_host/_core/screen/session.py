"""One hospital on the screen: where its fingers and keys go, and what its frame holds."""

from __future__ import annotations

from ..._api.interaction import Button
from ..art.images import Images
from ..draw_list import Frame
from ..view.picker import Picker
from ..view.scene import Scene
from ..view.shapes import paint_shapes
from ..world.engine import Engine
from .buttons import ButtonKey, by_key
from .pointers import Pointers
from .top_page import TopPage

_PRESSED = 0.9


class Session:
    def __init__(self, engine: Engine, images: Images) -> None:
        self.engine = engine
        self.scene = Scene(engine, images)
        self.picker = Picker(engine, self.scene)
        self.pointers = Pointers(engine, self.keyed_buttons)
        self._top_page = TopPage(engine)

    def key(self, key: str, down: bool) -> None:
        if self.engine.pages or not down:
            self._top_page.key(key, down)
        else:
            self.engine.hook.host_key(key=key)

    def interrupt(self) -> None:
        """Let go of all fingers and keys."""
        self.pointers.cancel_all()
        self.engine.deliver()
        self._top_page.interrupt()

    def settle(self) -> None:
        """Have all events heard, and then call `cozypaw_settled`."""
        engine = self.engine
        engine.deliver()
        self.pointers.follow_pages()
        engine.deliver()
        engine.hook.cozypaw_settled(world=engine.world)

    def buttons(self) -> list[Button]:
        """From back to front."""
        engine = self.engine
        if engine.pages:
            return self._top_page.buttons()
        answers = engine.hook.cozypaw_buttons(world=engine.world)
        return [button for answer in answers for button in answer]

    def keyed_buttons(self) -> dict[ButtonKey, Button]:
        return by_key(self.buttons())

    @property
    def lively(self) -> bool:
        """Whether more moves than breathing figures, so that every frame counts."""
        engine = self.engine
        if self.pointers.any_down or engine.camera.gliding or engine.pages.top_is("lively"):
            return True
        return bool(engine.hook.host_lively() or (not engine.pages.paused and engine.animated()))

    def frame(self) -> Frame:
        engine, scene, painter = self.engine, self.scene, self.scene.painter()
        layers = [] if engine.pages.top_is("covers") else scene.rooms()
        if engine.pages:
            paint_shapes(painter, self._top_page.shapes())
        else:
            # pluggy answers in reverse, so this draws in the order of registering.
            for shapes in reversed(engine.hook.cozypaw_draw(world=engine.world)):
                paint_shapes(painter, shapes)
        for key, button in self.keyed_buttons().items():
            painter.ops += scene.face(key, button, _PRESSED if self.pointers.pressing(key) else 1)
        layers.append(scene.layer(painter.ops))
        if engine.pages:
            front = self._top_page.front_shapes()
        else:
            layers.append(scene.lifted())
            front = [shape for shapes in engine.hook.host_draw_front() for shape in shapes]
        if front:
            layers.append(scene.layer(paint_shapes(scene.painter(), front)))
        return Frame(engine.camera.scale, layers)
