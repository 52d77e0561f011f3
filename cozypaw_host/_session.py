"""One hospital from its start to its close or reset: the engine with all its plugins."""

from __future__ import annotations

from collections.abc import Sequence

from ._api.interaction import Button
from ._core.art.images import Images
from ._core.packs.loader import HOST
from ._core.screen.pointers import Pointers
from ._core.screen.top_page import Pages
from ._core.storage.store import BufferedStore
from ._core.view.ops import Frame
from ._core.view.picker import Picker
from ._core.view.scene import Scene
from ._core.world import guarded
from ._core.world.engine import Engine
from ._plugins.audio import AudioService
from ._plugins.behaviours import Behaviours
from ._plugins.broom.button import Broom
from ._plugins.care import Care
from ._plugins.chest import ChestService
from ._plugins.drag import DragService
from ._plugins.hands import HandsService
from ._plugins.hint import IdleHint
from ._plugins.life import Life
from ._plugins.navigation import Hud
from ._plugins.outfit import OutfitService
from ._plugins.photos.button import Snapshots
from ._plugins.save import SaveService
from ._plugins.snap import SnapService

_PRESSED = 0.9


class Session:
    def __init__(self, engine: Engine, images: Images, store: BufferedStore) -> None:
        self.engine = engine
        self.scene = Scene(engine, images)
        self.picker = picker = Picker(engine, self.scene)
        self.pointers = Pointers(engine, self.buttons)
        self.pages = Pages(engine)
        self.care = Care(engine)
        self.behaviours = Behaviours(engine, picker)
        self.hud = Hud(engine)
        self.snapshots = Snapshots(engine, self.scene)
        self.hint = IdleHint(engine, picker)
        for pack in engine.catalogue.packs.values():
            if pack.id != HOST:
                guarded.register(engine, pack)
        # pluggy calls the last one first.
        plugins = {
            "save": SaveService(engine, store),
            "audio": AudioService(engine),
            "drag": DragService(engine, picker),
            "snap": SnapService(engine, picker),
            "hands": HandsService(engine, picker),
            "outfit": OutfitService(engine, picker),
            "chest": ChestService(engine, picker),
            "care": self.care,
            "behaviours": self.behaviours,
            "life": Life(engine),
            "broom": Broom(engine),
            "snapshots": self.snapshots,
            "hud": self.hud,
            "hint": self.hint,
        }
        for name, plugin in plugins.items():
            engine.plugins.register(plugin, name)

    def settle(self) -> None:
        engine = self.engine
        engine.deliver()
        self.pointers.follow_pages()
        engine.deliver()
        engine.hook.cozypaw_settled(world=engine.world)

    def buttons(self) -> Sequence[Button]:
        engine = self.engine
        if engine.pages:
            return self.pages.buttons()
        answers = engine.hook.cozypaw_buttons(world=engine.world)
        return [button for answer in answers for button in answer]

    def frame(self) -> Frame:
        engine, scene, painter = self.engine, self.scene, self.scene.painter()
        layers = [] if engine.pages and engine.pages[-1].activity.covers else scene.rooms()
        if engine.pages:
            painter.shapes(self.pages.shapes())
        else:
            # The hint answers first and is drawn last, over the bubble and the chest's row.
            for shapes in reversed(engine.hook.cozypaw_draw(world=engine.world)):
                painter.shapes(shapes)
        for button in self.buttons():
            size = _PRESSED if self.pointers.pressing(button) else 1
            painter.ops += scene.face(button, size)
        layers.append(scene.layer(painter.ops))
        if not engine.pages:
            layers.append(scene.lifted())
        return Frame(engine.camera.scale, layers)
