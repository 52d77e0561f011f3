"""The words about added packs, in English and German, by message key."""

PACK_WORDS = {
    "packs": ("Packs", "Pakete"),
    "packs.add": ("Add a pack", "Paket hinzufügen"),
    "packs.what": (
        "A pack brings new rooms and things. It is a .whl file, or a zip of pictures.",
        "Ein Paket bringt neue Räume und Dinge. Es ist eine .whl-Datei oder ein Zip mit Bildern.",
    ),
    "packs.built_in": ("Part of the app", "Teil der App"),
    "packs.last": (
        "One part of the app with rooms has to stay on.",
        "Ein Teil der App mit Räumen muss eingeschaltet bleiben.",
    ),
    "packs.on": ("On", "An"),
    "packs.off": ("Off", "Aus"),
    "packs.remove": ("Remove", "Entfernen"),
    "packs.alone": ("Play it alone", "Allein ausprobieren"),
    "packs.home": ("Back to our hospital", "Zurück zu unserem Haus"),
    "packs.playing_alone": (
        "One pack is being played alone, and nothing is saved.",
        "Ein Paket wird allein gespielt; nichts wird gespeichert.",
    ),
    "packs.alone.title": ("{} is being played alone", "{} wird allein ausprobiert"),
    "packs.alone.own": (
        "Your hospitals, photos and files are not here. They wait as you left them.",
        "Ihre Häuser, Fotos und Dateien sind nicht hier. Sie bleiben, wie sie waren.",
    ),
    "packs.alone.no_files": (
        "The file was not opened. Go back to your hospital first.",
        "Die Datei wurde nicht geöffnet. Bitte erst zurück zu Ihrem Haus.",
    ),
    "pack.alone.title": ("Play {} alone?", "{} allein ausprobieren?"),
    "pack.alone.unsaved": (
        "Nothing in it is saved, so it has no pet maker and no camera.",
        "Nichts darin wird gespeichert, darum fehlen Tierwerkstatt und Kamera.",
    ),
    "pack.alone.own": (
        "Your own hospitals wait as they are.",
        "Ihre eigenen Häuser bleiben, wie sie sind.",
    ),
    "pack.alone.back": (
        "A violet frame marks it. The violet button leads you back.",
        "Ein violetter Rahmen zeigt es an. Der violette Knopf führt zurück.",
    ),
    "pack.alone.yes": ("Play it alone", "Allein ausprobieren"),
    "packs.trouble": (
        "A pack was switched off or left out. See why under Packs.",
        "Ein Paket wurde ausgeschaltet oder weggelassen. Mehr dazu unter Pakete.",
    ),
    "packs.busy": ("The game starts again", "Das Spiel startet neu"),
    "packs.fixed": (
        "Packs cannot be changed while chosen ones are tried out. Nothing was changed.",
        "Beim Ausprobieren lassen sich Pakete nicht ändern. Nichts wurde geändert.",
    ),
    "packs.unsaved": (
        "Nothing was changed, because the storage is full or cannot be used.",
        "Nichts wurde geändert, weil der Speicher voll oder gesperrt ist.",
    ),
    "import.packs": (
        "New packs in the file: {}. You are asked about each before it is added.",
        "Neue Pakete in der Datei: {}. Vor dem Hinzufügen werden Sie jeweils gefragt.",
    ),
    "pack.title": ("Add this pack?", "Dieses Paket hinzufügen?"),
    "pack.update": ("Replace this pack?", "Dieses Paket ersetzen?"),
    "pack.by": ("by {}", "von {}"),
    "pack.by_nobody": ("no author named", "ohne Urheberangabe"),
    "pack.version": ("Version {}", "Version {}"),
    "pack.newer": (
        "It updates your version {}. Its things stay where they are.",
        "Es aktualisiert Ihre Version {}. Seine Dinge bleiben, wo sie sind.",
    ),
    "pack.same": ("You already have a version {}.", "Sie haben schon eine Version {}."),
    "pack.older": ("It is older than your version {}.", "Es ist älter als Ihre Version {}."),
    "pack.replaces": (
        "It takes the place of the built-in {}.",
        "Es tritt an die Stelle des eingebauten Pakets {}.",
    ),
    "pack.confined": (
        "A pack is a program. Here it cannot reach the internet or your other files.",
        "Ein Paket ist ein Programm. Internet und Ihre anderen Dateien erreicht es hier nicht.",
    ),
    "pack.confined_2": (
        "It can show anything, and see, change or delete what the game has saved.",
        "Es kann alles zeigen und die Spielstände sehen, ändern oder löschen.",
    ),
    "pack.unconfined": (
        "On this computer a pack can do what any program can:",
        "Auf diesem Computer kann ein Paket alles, was jedes Programm kann:",
    ),
    "pack.unconfined_2": (
        "read and change your files, and use the internet.",
        "Ihre Dateien lesen und ändern und das Internet nutzen.",
    ),
    "pack.pictures_only": (
        "It holds only pictures and sounds.",
        "Es enthält nur Bilder und Klänge.",
    ),
    "pack.fault.pictures": ("{}", "{}"),
    "packs.fitting": ("Fitting the pictures", "Die Bilder werden eingepasst"),
    "pack.trust": (
        "Add it only if you trust who made it.",
        "Fügen Sie es nur hinzu, wenn Sie dem Urheber vertrauen.",
    ),
    "pack.yes": ("Add it", "Hinzufügen"),
    "pack.no": ("Not this one", "Dieses nicht"),
    "pack.added": ("Added: {}", "Hinzugefügt: {}"),
    "pack.updated": ("Updated: {}", "Aktualisiert: {}"),
    "pack.remove.title": ("Remove this pack?", "Dieses Paket entfernen?"),
    "pack.remove.warning": (
        "Its things stay in the saves, and are back if you add it again.",
        "Seine Dinge bleiben im Spielstand und kommen mit dem Paket zurück.",
    ),
    "pack.remove.yes": ("Remove", "Entfernen"),
    "pack.unusable": (
        "That file cannot be added. Nothing was changed.",
        "Diese Datei lässt sich nicht hinzufügen. Nichts wurde geändert.",
    ),
    "pack.refused": (
        "{} was not added. Nothing was changed.",
        "{} wurde nicht hinzugefügt. Nichts wurde geändert.",
    ),
    "pack.switched_off": ("{} was switched off.", "{} wurde ausgeschaltet."),
    "pack.fault.no_wheel": (
        "It is not a pack. A pack is a .whl file, or a zip with a picture called room.",
        "Sie ist kein Paket. Ein Paket ist eine .whl-Datei oder ein Zip "
        "mit einem Bild namens room.",
    ),
    "pack.fault.damaged": (
        "The file is damaged or cut off. Get it again.",
        "Die Datei ist beschädigt oder unvollständig. Bitte neu besorgen.",
    ),
    "pack.fault.description": (
        "Its {} is missing or damaged.",
        "Ihre Beschreibung {} fehlt oder ist beschädigt.",
    ),
    "pack.fault.too_large": ("It is too large: over 32 MiB.", "Sie ist zu groß: über 32 MiB."),
    "pack.fault.too_large_unpacked": (
        "It is too large: over 128 MiB when unpacked.",
        "Sie ist zu groß: entpackt über 128 MiB.",
    ),
    "pack.fault.too_many": ("It has over 10,000 files.", "Sie enthält über 10.000 Dateien."),
    "pack.fault.compiled": (
        "It is compiled for one kind of computer, and is not pure Python: {}",
        "Sie ist für eine Rechnerart kompiliert und kein reines Python: {}",
    ),
    "pack.fault.path": (
        "A path in it leaves its folder: {}",
        "Ein Pfad darin verlässt seinen Ordner: {}",
    ),
    "pack.fault.shadows": (
        "It would shadow a part of the game or of Python: {}",
        "Sie würde einen Teil des Spiels oder von Python verdecken: {}",
    ),
    "pack.fault.no_pack": (
        "It is a Python wheel, but holds no pack for this game.",
        "Sie ist ein Python-Wheel, enthält aber kein Paket für dieses Spiel.",
    ),
    "pack.fault.no_module": ("Its module {} is missing.", "Ihr Modul {} fehlt."),
    "pack.fault.python": ("It needs Python {}.", "Es braucht Python {}."),
    "pack.fault.library": (
        "It needs the library {}, which is missing here.",
        "Es braucht die Bibliothek {}, die hier fehlt.",
    ),
    "pack.fault.pack": (
        "It needs the pack {}. Add that or switch it on first.",
        "Es braucht das Paket {}. Bitte erst hinzufügen oder einschalten.",
    ),
    "pack.fault.host": (
        "It needs a newer version of the game ({}). Update the app.",
        "Es braucht eine neuere Version des Spiels ({}). Bitte aktualisieren.",
    ),
    "pack.fault.clash": (
        "It uses a name that the pack {} has already.",
        "Es benutzt einen Namen, den das Paket {} schon hat.",
    ),
    "pack.fault.full": (
        "All packs together would be over {} MiB. Remove one first.",
        "Alle Pakete zusammen hätten über {} MiB. Bitte erst eines entfernen.",
    ),
    "pack.fault.unpack": ("It cannot be unpacked: {}", "Es lässt sich nicht entpacken: {}"),
    "pack.fault.failed": ("It did not load: {}", "Es ließ sich nicht laden: {}"),
    "pack.fault.hung": (
        "It hung, so the game started again without it.",
        "Es hing fest. Das Spiel hat ohne das Paket neu gestartet.",
    ),
    "pack.fault.died": (
        "It stopped the game, which started again without it.",
        "Es hat das Spiel beendet, das ohne das Paket neu gestartet hat.",
    ),
    "pack.fault.play": ("It failed in play: {}", "Fehler im Spiel: {}"),
}
