"""The swing, the slide, the trampoline and the seesaw, and how figures move on them."""

from cozypaw_host import (
    ActionEnded,
    Animation,
    Behaviour,
    Dropped,
    Event,
    Furniture,
    Pet,
    Point,
    SharedPlace,
    Sketch,
    Slot,
    Snap,
    Thing,
    easing,
)

from .bedtime import figures_on

SWING_SECONDS, SWINGS = 9.0, 5
JUMP_SECONDS, JUMPS = 0.8, 5
SEESAW_SECONDS, TIPS = 6.0, 3
CHUTE = ((-30, -190), (10, -172), (46, -120), (84, -66), (130, -38), (200, -34), (232, -22))
TUMBLE = 280  # The farthest that a flung figure flies on.
WEIGHTS = {"baby": 1, "child": 2, "grown": 3, "grandparent": 3}
_GLEE = {"eyes": "happy", "mouth": "open"}


def _jump(name: str, height: float, turn: float = 0) -> Animation:
    return Animation(
        name,
        JUMP_SECONDS,
        pose={"mouth": "open", "eyes": {0: "open", 0.25: "happy"}},
        add={
            "y": {
                0: 0,
                0.08: 12,
                0.24: -0.72 * height,
                0.44: -height,
                0.64: -0.72 * height,
                0.8: 0,
            },
            "squash": {0: 0, 0.08: 0.14, 0.2: -0.08, 0.44: 0, 0.8: 0},
            "arms": {0: 10, 0.08: -10, 0.4: 95, 0.8: 10},
            "legs": {0.1: 0, 0.44: 46, 0.75: 0},
            "ears": {0: 0, 0.2: 30, 0.6: -12, 0.8: 0},
            "swing": {0.2: 0, 0.44: turn, 0.7: 0},
        },
        fade=0,
        sounds={"sfx_boing": 0.04},
    )


ANIMATIONS = (
    Animation(
        "swinging",
        SWING_SECONDS / SWINGS,
        pose={"arms": 104, "reaches": 0.1, **_GLEE},
        add={
            "leg_left": {0: 0, 0.45: 36, 1.35: -24},
            "leg_right": {0: 0, 0.45: -24, 1.35: 36},
            "ear_left": {0: -16, 0.9: 24},
            "ear_right": {0: 24, 0.9: -16},
        },
        loop=True,
    ),
    Animation(
        "sliding",
        1,
        pose={"arms": 124, "reaches": 0.4, "leg_left": -56, "leg_right": 76, **_GLEE},
        add={"lean": {0: 4, 0.4: -12, 1: -6}, "ear_left": 34, "ear_right": -20},
        fade=0.1,
        sounds={"sfx_giggle": 0.2},
    ),
    Animation("seesawing", 1, pose=_GLEE, add={"legs": {0: 0, 0.5: 24}, "arms": 24}, loop=True),
    Animation(
        "dig",
        0.9,
        pose={"look_x": 1, "look_y": 1},
        add={"arm_right": {0: 0, 0.15: 60, 0.3: 10, 0.5: 60, 0.65: 10, 0.9: 0}, "nod": 5},
    ),
    _jump("jump", 120),
    _jump("jump_left", 170, 24),
    _jump("jump_right", 170, -24),
)


class Swing(Behaviour):
    """It swings for whoever sits down, and at a push. Who is flung off it has a scrape.

    Its state "flung" lists those who have yet to land.
    """

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        self.tapped(thing)

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        self.tapped(thing)
        return None

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_creak")
        if thing.progress("swing") is None:
            self._start(thing)
        else:
            thing.unsaved.set(pushed=True)
        if rider := thing.patient():
            rider.play("sfx_giggle")

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        """A push counts when it next passes the middle, so that it never jumps."""
        if animation == "swing" and thing.unsaved.get("pushed"):
            self._start(thing)
        elif animation == "swing" and mark != "end":
            thing.play("sfx_whoosh", gain=0.4, pitch=0.7)

    def heard(self, thing: Thing, event: Event) -> None:
        if not (isinstance(event, Dropped) and event.thrown and isinstance(event.thing, Pet)):
            return
        pet = event.thing
        if pet.lifted_from == thing and pet.holder != thing and not pet.dragged:
            far = min(max(event.speed[0] * 0.2, -TUMBLE), TUMBLE)
            x, spin = pet.position[0] + far, 1 if far >= 0 else -1
            pet.play("sfx_whoosh")
            thing.set(flung=[*thing.get("flung", []), pet.id])
            thing.start_timer("landing", pet.toss((x, 640), spin=spin, bounces=1))

    def timer(self, thing: Thing, name: str) -> None:
        for pet in thing.world.things("figure", room=thing.room):
            if isinstance(pet, Pet) and pet.id in thing.get("flung", []):
                pet.add_ailment("scrape")
                pet.react("plop")
                pet.attract("concern")
        thing.set(flung=None)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (swing := sketch.progress("swing")) is not None:
            reach = (14 if thing.world.calm else 26) * min(1, 2 * (1 - swing))
            sketch.sway(turn=reach * easing.wave(swing * SWINGS), about=(0, -330))

    def _start(self, thing: Thing) -> None:
        thing.unsaved.set(pushed=None)
        passes = {str(one): one * SWING_SECONDS / SWINGS for one in range(1, SWINGS)}
        thing.animate("swing", SWING_SECONDS, passes)
        if rider := thing.patient():
            rider.react("swinging", SWING_SECONDS)


class Slide(Behaviour):
    """A figure or a toy that is put on it slides down. A tap calls the nearest figure."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.start_timer("push_off", 0.7)

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_knock")
        thing.bounce()
        figures = thing.world.things("figure", room=thing.room)
        free = [one for one in figures if isinstance(one, Pet) and not (one.holder or one.busy)]
        free.sort(key=lambda one: abs(one.position[0] - thing.position[0] - CHUTE[-1][0]))
        if not thing.patient():
            any(pet.walk_to(thing, "snap_0") for pet in free)

    def timer(self, thing: Thing, name: str) -> None:
        for guest in thing.guests():
            lower = 0 if isinstance(guest, Pet) else -20  # A figure slides on its bottom.
            way = [thing.in_room((x, y + lower)) for x, y in CHUTE]
            seconds = guest.toss(thing.in_room((270, 60)), via=way)
            thing.play("sfx_whoosh")
            if isinstance(guest, Pet):
                guest.react("sliding", seconds)


class Trampoline(Behaviour):
    """Those on it jump a few times when one comes, and at each tap."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if isinstance(guest, Pet):
            guest.perform("land", 0.1, name="landed")  # It waits for the end of her fall.
        else:
            self.tapped(thing)

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, ActionEnded) and event.done and event.thing.holder == thing:
            self.tapped(thing)

    def tapped(self, thing: Thing) -> None:
        thing.unsaved.set(jumps=JUMPS if thing.guests() else 1)
        thing.play("sfx_creak", gain=0.6)
        if thing.progress("jump") is None:
            self.moment(thing, "jump", "end")

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if not (jumps := thing.unsaved.get("jumps", 0)):
            return
        thing.unsaved.set(jumps=jumps - 1 if thing.guests() else 0)
        thing.animate("jump", JUMP_SECONDS)
        jumpers = [one for one in thing.guests() if isinstance(one, Pet)]
        for index, pet in enumerate(jumpers):
            tricks = ("jump_left", "jump_right")
            pet.react("jump" if jumps in (1, JUMPS) else tricks[(jumps + index) % 2])
        if not jumpers:
            thing.play("sfx_boing", pitch=0.7)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (jump := sketch.progress("jump")) is not None:
            sketch.pose("mat", shift=(0, 9 * easing.wobble(easing.span(jump, 0, 0.6), 1.5)))
            if thing.guest("toy"):
                sketch.pose_guest("toy", shift=(0, -110 * easing.hump(jump)))


class Seesaw(Behaviour):
    """The heavier end is down. It goes up and down when a second figure comes, and at a tap."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if len(thing.guests()) > 1:
            self.tapped(thing)
        else:
            self._settle(thing)

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        self._settle(thing)

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        self.tapped(thing)
        return None

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_creak")
        if thing.progress("tip") is None:
            bumps = {str(one): one * SEESAW_SECONDS / TIPS / 2 for one in range(1, 2 * TIPS)}
            thing.animate("tip", SEESAW_SECONDS, bumps)
        for pet in figures_on(thing):
            pet.react("seesawing", SEESAW_SECONDS * (1 - thing.progress("tip", 0)) + 0.1)

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        thing.play("sfx_knock", gain=0.6, pitch=1.1 if mark in "135" else 0.9)
        thing.unsaved.set(before=self._lower_end(thing))

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        before, now = thing.unsaved.get("before", 0), self._lower_end(thing)
        end = before + (now - before) * easing.smooth(sketch.progress("settle", 1))
        tips = easing.wave(sketch.progress("tip", 0) * TIPS + 0.25)
        sketch.sway(turn=13 * end * tips, about=(0, -60))

    def _settle(self, thing: Thing) -> None:
        thing.animate("settle", 0.4)

    def _lower_end(self, thing: Thing) -> int:
        ends = (("snap_0", "toy"), ("snap_1", "toy_1"))
        left, right = (_weight(thing.guest(seat) or thing.guest(toy)) for seat, toy in ends)
        return 1 if right > left else -1


def _weight(guest: Thing | None) -> float:
    return WEIGHTS[guest.age] if isinstance(guest, Pet) else 0.5 if guest else 0


KINDS = (
    Furniture(
        "swing",
        snaps=[Snap((0, -96))],
        slots=[Slot((0, -94), ["plush"], name="toy")],
        behaviours=[Swing(), SharedPlace("toy")],
    ),
    Furniture(
        "slide",
        snaps=[Snap((-78, -212))],
        slots=[Slot((-78, -210), ["toy", "plush"], name="toy")],
        behaviours=[Slide(), SharedPlace("toy")],
    ),
    Furniture(
        "trampoline",
        snaps=[Snap((-58, -76), "standing"), Snap((62, -76), "standing", name="snap_1")],
        slots=[Slot((-58, -76), ["toy", "plush"], name="toy")],
        tags=["springy"],
        behaviours=[Trampoline(), SharedPlace("toy")],
    ),
    Furniture(
        "seesaw",
        snaps=[Snap((-134, -80)), Snap((134, -80), name="snap_1", flip=True)],
        slots=[Slot((-134, -80), ["plush"], name="toy"), Slot((134, -80), ["plush"], name="toy_1")],
        behaviours=[Seesaw(), SharedPlace("toy"), SharedPlace("toy_1", "snap_1")],
    ),
)
