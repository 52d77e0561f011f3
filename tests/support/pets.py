"""Making pets by taps, and the taps that make ten well-known ones."""

_TABS = {"belly": "fur", "paws": "fur", "coat": "markings", "marks": "markings", "tail": "ears"}
_TABS |= {"breed": "species", "cloth": "clothes", "pet": "pets", "look": "pets"}

# Trait by trait. `make(player, species=..., breed=NAME)` gives the same pet with fewer taps.
TEN = {
    "tuxedo": "species/kitten fur/black coat/tuxedo tail/slim eyes/green clothes/none",
    "calico": "species/kitten fur/snow coat/calico tail/slim eyes/green clothes/none",
    "ginger_tabby": "species/kitten fur/ginger coat/tabby tail/slim eyes/green clothes/none",
    "siamese": "species/kitten fur/cream coat/points tail/slim eyes/blue clothes/none",
    "dalmatian": "species/puppy fur/snow coat/spotted ears/folded clothes/collar cloth/berry",
    "labrador": "species/puppy fur/black belly/black marks/black markings/snout ears/folded "
    "tail/thick eyes/brown clothes/collar cloth/berry",
    "beagle": "species/puppy fur/caramel coat/saddle ears/hound tail/tipped clothes/none",
    "lop": "species/bunny fur/silver markings/whiskers ears/lop tail/pompom clothes/none",
    "golden_hamster": "species/hamster clothes/none",
    "green_budgie": "species/budgie clothes/none",
}


def recipe(name):
    return dict(step.split("/") for step in TEN[name].split())


def open_maker(player):
    player.press_button("elevator")
    player.press_button("maker")


def open_trait(player, trait):
    player.press_button(f"tab/{_TABS.get(trait, trait)}")
    if f"part/{trait}" in player.buttons():
        player.press_button(f"part/{trait}")


def pick(player, **choices):
    for trait, option in choices.items():
        open_trait(player, trait)
        for _ in range(9):
            if f"{trait}/{option}" in player.buttons() or "more" not in player.buttons():
                break
            player.press_button("more")
        player.press_button(f"{trait}/{option}")


def added(player):
    return [figure for figure in player.find("figure") if figure.added]


def make(player, **choices):
    """The new pet, which stands in the room in view."""
    before = added(player)
    open_maker(player)
    pick(player, **choices)
    player.press_button("done")
    player.wait(1.2)
    return next((one for one in added(player) if one not in before), None)


def change(player, pet, **choices):
    open_maker(player)
    pick(player, pet=pet.id, **choices)
    player.press_button("done")
    player.wait(1.2)
