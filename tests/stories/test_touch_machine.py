"""Hypothesis looks for a sequence of touches and mishaps that breaks a promise."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from cozypaw_host._game import open_catalogue
from cozypaw_host._tools.monkey.promises import Watch, check_gate, check_reopening
from cozypaw_host.testing import Player
from support.looking import FLOORS

FINGERS, PICKS = st.integers(0, 3), st.integers(0, 60)


class Hospital(RuleBasedStateMachine):
    @initialize(room=st.sampled_from(list(open_catalogue(FLOORS)[0].rooms)))
    def start(self, room):
        self.player, self.watch = Player(FLOORS), Watch()
        self.player.go(room)
        for name in ("bunny_f", "kitten_baby", "fox_doctor"):
            self.player.bring(name)

    def aim(self, pick):
        player = self.player
        points = [thing.centre for thing in player._game.engine.world.things()]
        points += [*map(player.button, player.buttons()), (-200, 900)]
        return points[pick % len(points)]

    @rule(finger=FINGERS, pick=PICKS)
    def tap(self, finger, pick):
        self.player.press(self.aim(pick), finger)
        self.player.release(finger)

    @rule(finger=FINGERS, start=PICKS, end=PICKS, let_go=st.booleans())
    def drag(self, finger, start, end, let_go):
        self.player.press(self.aim(start), finger)
        self.player.move(self.aim(end), finger)
        if let_go:
            self.player.release(finger)

    @rule(finger=FINGERS)
    def release(self, finger):
        self.player.release(finger)

    @rule(seconds=st.sampled_from([0.1, 2.5]))
    def wait(self, seconds):
        self.player.wait(seconds)

    @rule(key=st.sampled_from(["escape", "left", "right"]))
    def key(self, key):
        self.player.key(key)

    @rule()
    def restart(self):
        self.player.close()
        check_reopening(self.player._game)
        self.player.restart()

    @invariant()
    def promises_hold(self):
        self.watch.check(self.player._game)
        check_gate(self.player._game)


TestHospital = Hospital.TestCase
TestHospital.settings = settings(
    max_examples=25,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
