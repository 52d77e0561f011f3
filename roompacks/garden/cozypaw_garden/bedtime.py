"""A story, lights out, sleep, and the morning."""

from cozypaw_host import (
    Behaviour,
    Box,
    Dropped,
    Event,
    LightSwitch,
    Pet,
    Picture,
    Sketch,
    Tapped,
    Thing,
    easing,
)

DOZE_SECONDS = 1.6
SCENES, SCENE_SECONDS = 3, 1.8
STORY_SPACE = Box(210, 190, 1070, 720)  # For the middle of its bubble, clear of the buttons.


def figures_in_room(thing: Thing) -> list[Pet]:
    found = thing.world.things("figure", room=thing.room)
    return [one for one in found if isinstance(one, Pet)]


def figures_on(thing: Thing) -> list[Pet]:
    """With the babies in their arms."""
    guests = [one for guest in thing.guests() for one in (guest, *guest.guests("arms"))]
    return [one for one in guests if isinstance(one, Pet)]


class HomeLight(LightSwitch):
    """All lamps and windows of a room that are tagged "home_light" go on and off together."""

    def _lights(self, thing: Thing) -> list[Thing]:
        return thing.world.things("home_light", room=thing.room)

    def is_day(self, thing: Thing) -> bool:
        return all(map(self.is_on, self._lights(thing)))

    def tapped(self, thing: Thing) -> None:
        day = not self.is_day(thing)
        for light in self._lights(thing):
            light.set(on=day)
            light.animate("switch", 0.9)
        thing.play("sfx_click")
        thing.play("sfx_morning" if day else "sfx_dusk")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        day = self.is_day(thing)
        sketch.show("on" if day else "off")
        sketch.hide("off" if day else "on")


class Lamp(HomeLight):
    """Its part "cord" or "drops" is pulled, and its "light" shows by day."""

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        if not self.is_day(thing):
            sketch.hide("light")
        if (switch := sketch.progress("switch")) is not None:
            cord = "drops" if "drops" in thing.parts else "cord"
            sketch.pose(cord, turn=20 * easing.wobble(switch, 2.5))


class Window(HomeLight):
    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        switch = sketch.progress("switch", 1)
        sketch.pose("curtain_left", turn=-4 * easing.wobble(switch, 2))
        sketch.pose("curtain_right", turn=4 * easing.wobble(switch, 2))
        if self.is_day(thing):
            sketch.pose("sun", shift=(0, 60 * (1 - easing.overshoot(switch))))
            sketch.pose("drifting_cloud", shift=(12 * easing.wave(sketch.time / 9), 0))
        else:
            sketch.hide("sun", "drifting_cloud")


class Restful(Behaviour):
    """Those on it fall asleep at night or when they are tired, and wake when the light is back.

    Its state "night" is what it last saw while it had guests. Any room's switch counts.
    """

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if isinstance(guest, Pet):
            thing.set(night=thing.world.dark(thing.room) or None)
            thing.start_timer("doze", DOZE_SECONDS)

    def changed(self, thing: Thing, guest: Thing) -> None:
        if isinstance(guest, Pet) and guest.health == "tired" and not guest.asleep:
            thing.start_timer("doze", DOZE_SECONDS)

    def heard(self, thing: Thing, event: Event) -> None:
        if not (isinstance(event, Tapped | Dropped) and (figures := figures_on(thing))):
            return
        night = thing.world.dark(thing.room)
        if night == bool(thing.get("night")):
            return
        thing.set(night=night or None)
        if night:
            thing.start_timer("doze", DOZE_SECONDS)
        for pet in figures:
            if night:
                pet.react("yawn")
            else:
                pet.wake()

    def timer(self, thing: Thing, name: str) -> None:
        for pet in figures_on(thing) if name == "doze" else ():
            if pet.health == "tired" or thing.world.dark(thing.room):
                pet.fall_asleep()


class Book(Behaviour):
    """It is read to the whole room, where all then yawn. In a bed or in arms a baby falls asleep,
    and at night so does everybody in a bed."""

    def tapped(self, thing: Thing) -> None:
        if thing.progress("story") is not None:
            thing.play("sfx_flutter")
            thing.bounce()
            return
        thing.play("sfx_story")
        thing.start_timer("story", SCENES * SCENE_SECONDS)
        turns = {str(scene): scene * SCENE_SECONDS for scene in range(1, SCENES)}
        thing.animate("pages", SCENES * SCENE_SECONDS, turns)
        for pet in figures_in_room(thing):
            pet.react("wonder")

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) or (on.is_a("restful") and bool(figures_on(on)))

    def use(self, thing: Thing, on: Thing) -> None:
        # On a bed it goes to the visitor, who came last.
        readers = [on] if isinstance(on, Pet) else figures_on(on)
        any(reader.hold(thing) for reader in reversed(readers))
        self.tapped(thing)

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if animation == "pages" and mark != "end":
            thing.play("sfx_story", pitch=1.122 if mark == "1" else 0.749)

    def timer(self, thing: Thing, name: str) -> None:
        for pet in figures_in_room(thing):
            in_bed = bool(pet.holder and pet.holder.is_a("restful"))
            pet.comfort()
            if (pet.baby and pet.spot == "arms") or (
                in_bed and (pet.baby or thing.world.dark(thing.room))
            ):
                pet.fall_asleep()
            pet.react("yawn")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (story := sketch.progress("story")) is None:
            return
        scene, within = divmod(min(story, 0.999) * SCENES, 1)
        sketch.hide("shut")
        sketch.show("open")
        if scene and within < 0.25:
            sketch.show("page")
            sketch.pose("page", scale=(round(1 - 8 * within, 1), 1))
        (x, y), holder = thing.position, thing.holder
        side = -1 if holder and thing.centre[0] < holder.centre[0] - 20 else 1
        bubble_x, bubble_y = STORY_SPACE.nearest((x + 70 * side, y - 250))
        size = round(easing.plateau(story, 0.06), 1)
        if size:
            at = (bubble_x - x, bubble_y - y)
            sketch.add(Picture("story", at, part=f"scene_{scene:.0f}", scale=size))
