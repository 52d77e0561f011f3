"""The X-ray table and its machine: a scan, a waving skeleton and a photo."""

from dataclasses import replace

from cozypaw_host import Behaviour, Box, Pet, Portrait, Rectangle, Sketch, Thing, easing

from .xray_picture import ARM_AT_REST, STUFFING, findings, photo_of, size_of, spectacles

SCAN_SECONDS = 2.6
SWEEP_ENDS = 0.8  # The rest of the run prints the photo.
SCREEN, SCREEN_HEIGHT = Box(-108, -429, 108, -149), 274
NECK = (0, -268)
_USUAL_TUMMY = (0, 48)  # From the neck. The heart is drawn for that one.
_HEART = (11, 26)  # From the neck.
ITEM = "item"  # The table's slot for anything that is no figure.
PHOTO_SLOT = (0, -20)


def _pieces(table: Thing) -> list[Thing]:
    """The table, and the machines that show its patient."""
    machines = table.world.things("xray_machine", room=table.room)
    return [table, *(machine for machine in machines if _table(machine) == table)]


def _table(machine: Thing) -> Thing | None:
    tables = machine.world.things("xray_table", room=machine.room)
    return min(tables, key=lambda table: abs(table.position[0] - machine.position[0]), default=None)


def _sweep(scan: float) -> float:
    """How far the scanner and its beam are from the table's middle: to the head, then the feet."""
    return -92 * easing.wave(easing.smooth(easing.span(scan, 0, SWEEP_ENDS)))


class XrayTable(Behaviour):
    """Starts and stops the scan. Both pieces run a timer, as each draws a half of the show."""

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        """An item only over the table itself, and not anywhere on the machine."""
        over = abs(guest.centre[0] - thing.position[0]) < 200 or not guest.dragged
        return spot != ITEM or (over and not guest.is_a("carrier"))

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        for piece in _pieces(thing):
            piece.start_timer("scan", SCAN_SECONDS)
        thing.play("sfx_xray_scan")

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        # An item that makes way for a figure must not stop that figure's scan.
        for piece in () if thing.guests() else _pieces(thing):
            piece.stop_timer("scan")

    def tapped(self, thing: Thing) -> None:
        thing.animate("hum", 1.4)
        thing.play("sfx_beep", pitch=0.84)
        if patient := thing.patient():
            patient.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (hum := sketch.progress("hum")) is not None:
            sketch.show("front_glow", f"front_lamp_{min(int(hum * 4), 3)}")
            sketch.sway(turn=2.5 * easing.wobble(hum, 2))
        if thing.guests():
            sketch.show("front_glow")
        scan = sketch.progress("scan")
        if scan is not None and scan < SWEEP_ENDS:
            sketch.show("front_beam")
            sketch.pose(
                "front_beam", shift=(_sweep(scan), 0), alpha=easing.plateau(scan / SWEEP_ENDS)
            )


class XrayMachine(Behaviour):
    def timer(self, thing: Thing, name: str) -> None:
        table = _table(thing)
        for guest in table.guests() if table else ():
            if isinstance(guest, Pet) or guest.is_a("plush"):
                thing.make("xray_photo", PHOTO_SLOT, state=photo_of(guest))
                thing.play("sfx_ticket")
            if isinstance(guest, Pet):
                guest.cheer()

    def tapped(self, thing: Thing) -> None:
        if (table := _table(thing)) and table.guests():
            thing.animate("dance", 1.4)
            thing.play("sfx_rattle")
        else:
            thing.refuse("host:ui/wants_figure")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        table = _table(thing)
        if table and (patient := table.patient()):
            self._draw_skeleton(sketch, patient, sketch.progress("scan", 1))
        elif table and (item := table.guest(ITEM)):
            self._draw_item(sketch, item)
        else:
            return
        sketch.hide("idle")
        scan = sketch.progress("scan")
        if scan is None:
            sketch.show("lamp_0", "lamp_1", "lamp_2")
        else:
            self._draw_scan(sketch, scan)

    def _draw_skeleton(self, sketch: Sketch, patient: Pet, scan: float) -> None:
        # It keeps still for the picture, and then says hello, unless that arm has a finding.
        alive = easing.smooth(easing.span(scan, SWEEP_ENDS, 1))
        waves = alive * all(one.on != "arm_right" for one in patient.findings("xray"))
        dance, beat = easing.wobble(sketch.progress("dance", 0), 2), easing.wave(sketch.time / 0.8)
        step = (14 * dance, -8 * abs(dance))
        neck = (NECK[0] + step[0], NECK[1] + step[1])
        turns = {
            "skull": alive * 4 * easing.wave(sketch.time / 2.4) + 12 * dance,
            "wave": ARM_AT_REST - waves * (62 + 18 * beat),
        }
        bones = (replace(one, turn=turns.get(name, 0)) for name, one in patient.skeleton.items())
        worn = (one.placed((0, 0), turn=turns["skull"]) for one in spectacles(patient))
        size = size_of(patient)
        sketch.add(*(one.placed(neck, scale=size) for one in (*bones, *worn)), after="cabinet")
        sketch.add(*(one.placed(neck, scale=size) for one in findings(patient)), after="heart")
        sketch.show("heart")
        sides = zip(step, _HEART, patient.skeleton_places["body"], _USUAL_TUMMY, strict=True)
        x, y = (far + (heart + own - usual) * size - heart for far, heart, own, usual in sides)
        sketch.pose("heart", shift=(x, y), scale=size * (1 + 0.2 * max(beat, 0)))

    def _draw_item(self, sketch: Sketch, item: Thing) -> None:
        turn = 12 * easing.wobble(sketch.progress("dance", 0), 2)
        sketch.add(Portrait(item.id, SCREEN.centre, 100, zoom=1.8, turn=turn), after="cabinet")
        if item.is_a("plush"):
            beat = 0.9 + 0.04 * easing.wave(sketch.time / 0.8)
            stuffing = STUFFING.placed((0, 32), scale=beat).placed(SCREEN.centre, turn=turn)
            sketch.add(
                Rectangle(SCREEN, "#3f4a8a", radius=14, alpha=0.6), stuffing, after="cabinet"
            )

    def _draw_scan(self, sketch: Sketch, scan: float) -> None:
        sketch.pose("scanner", shift=(_sweep(scan), 0))
        sketch.show(*(f"lamp_{lamp}" for lamp in range(3) if scan > lamp * SWEEP_ENDS / 2))
        if scan < SWEEP_ENDS:
            shown = easing.smooth(scan / SWEEP_ENDS)
            sketch.show("blind", "scan_line")
            sketch.pose("blind", scale=(1, 1 - shown))
            glow = min(1, 4 * easing.hump(shown))
            sketch.pose("scan_line", shift=(0, SCREEN_HEIGHT * shown), alpha=glow)
        else:
            sketch.show("print")
            sketch.pose("print", scale=(1, easing.smooth(easing.span(scan, SWEEP_ENDS, 1))))
