"""Every public name. Packs import them from the package itself."""

from ._api import easing
from ._api.ailments import Ailment, Finding, Remedy, Task
from ._api.animation import Animation
from ._api.behaviour import Behaviour
from ._api.declarations import (
    API_VERSION,
    Area,
    Chest,
    Figure,
    Furniture,
    Hint,
    Item,
    Manner,
    Pack,
    Put,
    Room,
    Slot,
    Snap,
    Species,
    Supply,
    Surface,
    Wear,
)
from ._api.events import (
    ActionEnded,
    Arrived,
    BackgroundTapped,
    Changed,
    Dropped,
    Event,
    Left,
    Lifted,
    Moment,
    RoomEntered,
    Rubbed,
    SoundPlayed,
    Tapped,
    TimerRanOut,
)
from ._api.geometry import Box, Point
from ._api.handles import Pet, State, Thing, World
from ._api.interaction import Activity, Button, Drag, Music, Rank, Target, Touch
from ._api.pet_options import Feature, Fur
from ._api.shapes import Actor, Clip, Line, Picture, Portrait, Rectangle, Shape, Text
from ._api.sketch import Sketch
from ._api.stock.ball import Ball
from ._api.stock.container import Container
from ._api.stock.cooking import Cooked, Cooker
from ._api.stock.drawers import Drawers
from ._api.stock.hideout import Hideout
from ._api.stock.instrument import Instrument
from ._api.stock.jiggle import Jiggle
from ._api.stock.meals import Drink, Food, Medicine
from ._api.stock.pairing import Likes, SharedPlace, Wants
from ._api.stock.switches import LightSwitch, Switch
from ._api.stock.toy import Plush, Toy
from ._api.tastes import Tastes
from .hookspecs import hookimpl

__all__ = [
    "API_VERSION",
    "ActionEnded",
    "Activity",
    "Actor",
    "Ailment",
    "Animation",
    "Area",
    "Arrived",
    "BackgroundTapped",
    "Ball",
    "Behaviour",
    "Box",
    "Button",
    "Changed",
    "Chest",
    "Clip",
    "Container",
    "Cooked",
    "Cooker",
    "Drag",
    "Drawers",
    "Drink",
    "Dropped",
    "Event",
    "Feature",
    "Figure",
    "Finding",
    "Food",
    "Fur",
    "Furniture",
    "Hideout",
    "Hint",
    "Instrument",
    "Item",
    "Jiggle",
    "Left",
    "Lifted",
    "LightSwitch",
    "Likes",
    "Line",
    "Manner",
    "Medicine",
    "Moment",
    "Music",
    "Pack",
    "Pet",
    "Picture",
    "Plush",
    "Point",
    "Portrait",
    "Put",
    "Rank",
    "Rectangle",
    "Remedy",
    "Room",
    "RoomEntered",
    "Rubbed",
    "Shape",
    "SharedPlace",
    "Sketch",
    "Slot",
    "Snap",
    "SoundPlayed",
    "Species",
    "State",
    "Supply",
    "Surface",
    "Switch",
    "Tapped",
    "Target",
    "Task",
    "Tastes",
    "Text",
    "Thing",
    "TimerRanOut",
    "Touch",
    "Toy",
    "Wants",
    "Wear",
    "World",
    "easing",
    "hookimpl",
]
