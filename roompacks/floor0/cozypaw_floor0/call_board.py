"""The board that calls the tickets."""

import math

from cozypaw_host import Arrived, Behaviour, Event, Pet, Sketch, Tapped, Thing, easing

SHAPES = ("heart", "star", "circle", "flower", "triangle")
TURN_SECONDS = 2
AT_THE_DESK = 50  # From the place before it.
_TICKET = "number_ticket"


class CallBoard(Behaviour):
    """Its state "called" is the shape that is lit, and "queue" has the ids of waiting tickets."""

    def tapped(self, thing: Thing) -> None:
        """Call the next shape that is in the room, or simply the next."""
        called = thing.get("called")
        start = SHAPES.index(called) + 1 if called in SHAPES else 0
        order = SHAPES[start:] + SHAPES[:start]
        present = [_shape(ticket) for ticket in _tickets(thing)]
        _call(thing, next((shape for shape in order if shape in present), order[0]))

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a(_TICKET)

    def take(self, thing: Thing, other: Thing) -> None:
        _call(thing, _shape(other))

    def heard(self, thing: Thing, event: Event) -> None:
        match event:
            case Tapped(ticket) if ticket.is_a(_TICKET):
                _call(thing, _shape(ticket))
            case Arrived(ticket, Pet()) if ticket.is_a(_TICKET):
                enqueue(ticket)

    def timer(self, thing: Thing, name: str) -> None:
        if queue := _queue(thing):
            _call(thing, _shape(queue[0]))

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (called := thing.get("called")) not in SHAPES:
            return
        sketch.show(f"call_{called}")
        if (t := sketch.progress("call")) is not None:
            size = easing.overshoot(min(1, 0.15 + 4 * t)) + 0.4 * easing.hump(t)
            sketch.pose(f"call_{called}", scale=size, turn=20 * easing.wobble(t, 3))


def enqueue(ticket: Thing) -> None:
    """Let the boards in its room call it after those that wait already."""
    for board in ticket.world.things("call_board", room=ticket.room):
        queue = _queue(board)
        if ticket not in queue:
            board.set(queue=[one.id for one in (*queue, ticket)])
        if board.progress("wait") is None:
            board.start_timer("wait", TURN_SECONDS)


def _queue(board: Thing) -> list[Thing]:
    """The waiting tickets that are still in the room, in their order."""
    tickets = {ticket.id: ticket for ticket in _tickets(board)}
    return [tickets[name] for name in board.get("queue", []) if name in tickets]


def _call(board: Thing, shape: str) -> None:
    queue = _queue(board)
    called = next((ticket for ticket in queue if _shape(ticket) == shape), None)
    rest = [ticket.id for ticket in queue if ticket != called]
    board.set(called=shape, queue=rest or None)
    board.stop_timer("wait")
    if rest:
        board.start_timer("wait", TURN_SECONDS)
    board.play("sfx_call")
    board.animate("call", 1.4)
    for ticket in _tickets(board):
        if _shape(ticket) == shape:
            ticket.sparkle()
            if isinstance(ticket.holder, Pet) and not ticket.holder.asleep:
                _come_forward(board, ticket.holder)


def _come_forward(board: Thing, pet: Pet) -> None:
    """The holder of a called ticket walks to the desk, or is carried there."""
    pet.cheer()
    while isinstance(pet.holder, Pet) and not str(pet.spot).startswith("friend"):
        pet = pet.holder
    for desk in board.world.things("reception_desk", room=board.room):
        x, y = desk.position
        front = (x - 70, y + 60)
        there = pet.holder == desk or (
            not pet.holder and math.dist(pet.position, front) < AT_THE_DESK
        )
        if not (there or pet.lying or pet.busy):
            pet.perform("wonder", 0.8)
            pet.walk_to(front)


def _tickets(board: Thing) -> list[Thing]:
    return board.world.things(_TICKET, room=board.room)


def _shape(ticket: Thing) -> str:
    look = ticket.get("look")
    return str(look) if look in SHAPES else SHAPES[0]
