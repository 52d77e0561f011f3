"""The pram."""

from cozypaw_host import Behaviour, Item, Pet, Point, SharedPlace, Sketch, Slot, Snap, Thing, easing

HANDLE = "handle"
ROCK_SECONDS = 2.0


class Pram(Behaviour):
    """A tap, or rolling it to and fro, rocks its baby to sleep. Anybody bigger pushes it."""

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        return spot != HANDLE or not guest.is_a("baby")

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if isinstance(guest, Pet) and guest.baby and not guest.asleep:
            guest.play("sfx_baby_coo")

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_cradle_rock")
        if thing.progress("rock") is None:
            thing.start_timer("rock", ROCK_SECONDS)

    def rubbed(self, thing: Thing, by: Thing | None, at: Point) -> None:
        if by is None and thing.progress("rock") is None:
            self.tapped(thing)

    def timer(self, thing: Thing, name: str) -> None:
        if (baby := thing.patient()) and not baby.asleep:
            baby.play("sfx_baby_coo")
            baby.fall_asleep()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (baby := thing.patient()) and not baby.bandaged:
            sketch.show("front_blanket")
        roll = 14 * easing.wobble(sketch.progress("rock", 0), 3)
        sketch.sway(shift=(roll, 0))
        sketch.pose_guest(HANDLE, shift=(-roll, 0))
        turn = -sketch.time * 360 % 360 if thing.dragged else roll * 2.6
        for wheel in ("front_wheel_left", "front_wheel_right"):
            sketch.pose(wheel, turn=turn)


PRAM = Item(
    "pram",
    snaps=[Snap((8, -102), "lying", babies_only=True), Snap((182, 0), "walking", name=HANDLE)],
    slots=[Slot((-6, -98), ["plush"], name="toy")],
    behaviours=[Pram(), SharedPlace("toy")],
)
