"""Well-known breeds. Each is a set of the pet maker's ordinary choices, made with one tap."""

from __future__ import annotations

BREEDS: dict[str, dict[str, dict[str, str]]] = {  # By species; at most five of each fit the page.
    "host:kitten": {
        "tuxedo": {"fur": "black", "coat": "tuxedo", "tail": "slim", "eyes": "green"},
        "calico": {"fur": "snow", "coat": "calico", "tail": "slim", "eyes": "green"},
        "ginger_tabby": {"fur": "ginger", "coat": "tabby", "tail": "slim", "eyes": "green"},
        "siamese": {"fur": "cream", "coat": "points", "tail": "slim", "eyes": "blue"},
        "black_cat": {"fur": "black", "tail": "slim", "eyes": "green"},
    },
    "host:puppy": {
        "dalmatian": {"fur": "snow", "coat": "spotted", "ears": "folded", "clothes": "collar"},
        "labrador": {
            "fur": "black",
            "belly": "black",
            "marks": "black",
            "markings": "snout",
            "ears": "folded",
            "tail": "thick",
            "eyes": "brown",
            "clothes": "collar",
        },
        "beagle": {"fur": "caramel", "coat": "saddle", "ears": "hound", "tail": "tipped"},
        "husky": {
            "fur": "slate",
            "coat": "husky",
            "ears": "upright",
            "tail": "curled",
            "eyes": "blue",
        },
        "poodle": {"fur": "cream", "coat": "curly", "ears": "woolly", "tail": "pompom"},
    },
    "host:bunny": {
        "lop": {"fur": "silver", "markings": "whiskers", "ears": "lop", "tail": "pompom"},
        "dutch": {"fur": "black", "coat": "blaze", "paws": "snow"},
        "wild_rabbit": {"fur": "cocoa", "markings": "whiskers"},
    },
    "host:guinea_pig": {
        "tricolour": {"fur": "snow", "coat": "calico"},
        "long_haired": {"fur": "caramel", "coat": "fluffy"},
    },
    "host:hamster": {"golden_hamster": {}, "dwarf_hamster": {"fur": "smoke", "paws": "rose"}},
    "host:budgie": {
        "green_budgie": {},
        "blue_budgie": {"fur": "sky", "marks": "black", "paws": "rose"},
    },
}
