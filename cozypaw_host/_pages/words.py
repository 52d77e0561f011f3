"""The words of the parents' pages, by message key."""

from __future__ import annotations

_WORDS = {
    "gate.title": ("For grown-ups", "Für Erwachsene"),
    "gate.question": ("What is {} times {}?", "Wie viel ist {} mal {}?"),
    "parents.title": ("For parents", "Für Eltern"),
    "parents.speed": ("Game speed", "Spieltempo"),
    "parents.language": ("Language", "Sprache"),
    "reset": ("Start anew", "Neu beginnen"),
    "speed.0.5": ("Slow", "Langsam"),
    "speed.1": ("Normal", "Normal"),
    "speed.2": ("Fast", "Schnell"),
    "language.en": ("English", "English"),
    "language.de": ("Deutsch", "Deutsch"),
    "reset.title": ("Start a new hospital?", "Neues Krankenhaus beginnen?"),
    "reset.warning": (
        "Everything goes back to its first place,",
        "Alles kommt an seinen ersten Platz,",
    ),
    "reset.warning_2": (
        "and added figures go home. The album stays.",
        "und neue Figuren gehen heim. Das Album bleibt.",
    ),
    "reset.yes": ("Start anew", "Neu beginnen"),
    "restore": ("Bring the old one back", "Altes zurückholen"),
    "restore.title": ("Bring the old hospital back?", "Altes Krankenhaus zurückholen?"),
    "restore.warning": (
        "It is as it was before the last new start or import.",
        "Es ist wie vor dem letzten Neubeginn oder Laden.",
    ),
    "restore.warning_2": (
        "This one is kept in its place.",
        "Das jetzige wird dafür aufbewahrt.",
    ),
    "restore.yes": ("Bring it back", "Zurückholen"),
    "keep": ("Keep playing", "Weiterspielen"),
    "export": ("Export to a file", "In Datei sichern"),
    "export.done": ("The file is exported.", "Die Datei ist gesichert."),
    "export.at": ("Exported to {}", "Gesichert in {}"),
    "export.failed": ("Nothing was exported.", "Es wurde nichts gesichert."),
    "import": ("Import from a file", "Aus Datei laden"),
    "import.drop": ("Drop the file on this window.", "Ziehen Sie die Datei in dieses Fenster."),
    "import.unreadable": (
        "That file is not an exported hospital.",
        "Diese Datei ist kein gesichertes Krankenhaus.",
    ),
    "import.newer": (
        "That file is from a newer version. Update the app.",
        "Die Datei ist von einer neueren Version. Bitte aktualisieren.",
    ),
    "import.title": ("Open the hospital from the file?", "Krankenhaus aus der Datei öffnen?"),
    "import.warning": (
        "The hospital from the file takes the place",
        "Das Krankenhaus aus der Datei ersetzt",
    ),
    "import.warning_2": ("of this one. The album stays.", "dieses hier. Das Album bleibt."),
    "import.yes": ("Open it", "Öffnen"),
    "parents.calm": ("Calm play", "Ruhiges Spiel"),
    "calm.means": ("less motion, softer sound", "weniger Bewegung, leiser"),
    "calm.off": ("Off", "Aus"),
    "calm.on": ("On", "An"),
    "drawing": ("Add a drawing", "Zeichnung einlesen"),
    "drawing.busy": ("Cutting it out", "Wird ausgeschnitten"),
    "drawing.title": ("May this one move in?", "Darf diese Figur einziehen?"),
    "drawing.private": (
        "Only the cut-out is kept, and only on this device.",
        "Nur die Figur wird gespeichert, und nur auf diesem Gerät.",
    ),
    "drawing.yes": ("Move in", "Einziehen"),
    "drawing.no": ("Not this one", "Diese nicht"),
    "drawing.unreadable": (
        "That file is no picture that can be read. Try a JPEG or PNG.",
        "Diese Datei ist kein lesbares Bild. Bitte JPEG oder PNG wählen.",
    ),
    "drawing.too_large": (
        "That picture is too large: over 60 megapixels or 100 MB.",
        "Das Bild ist zu groß: über 60 Megapixel oder 100 MB.",
    ),
    "drawing.blank": (
        "No drawing was found. Try closer, in good light, on plain paper.",
        "Keine Zeichnung gefunden. Bitte näher und bei gutem Licht fotografieren.",
    ),
    "drawing.full": (
        "The hospital is full. Send a figure home first.",
        "Das Krankenhaus ist voll. Bitte erst eine Figur heimschicken.",
    ),
    "album": ("Photo album", "Fotoalbum"),
    "album.title": ("Photo album: {} of {}", "Fotoalbum: {} von {}"),
    "album.place": ("{} of {}", "{} von {}"),
    "album.empty": (
        "The camera button in each room puts pictures here.",
        "Der Kameraknopf in jedem Raum legt hier Fotos ab.",
    ),
    "album.full": (
        "The album is full. Export it and delete some pictures to make room.",
        "Das Album ist voll. Bitte sichern und dann Fotos löschen.",
    ),
    "album.failed": ("The last picture could not be taken.", "Das letzte Foto hat nicht geklappt."),
    "album.export": ("Export the album", "Album sichern"),
    "album.keep": ("Keep", "Behalten"),
    "album.clear": ("Delete all", "Alle löschen"),
    "album.clear.title": ("Delete all pictures?", "Alle Fotos löschen?"),
    "album.clear.warning": ("This cannot be undone.", "Das lässt sich nicht rückgängig machen."),
    "album.clear.warning_2": (
        "Export the album first to keep them.",
        "Sichern Sie vorher das Album.",
    ),
    "album.clear.yes": ("Delete all", "Alle löschen"),
    "album.delete": ("Delete", "Löschen"),
    "album.delete.title": ("Delete this picture?", "Dieses Foto löschen?"),
    "album.delete.warning": ("This cannot be undone.", "Das lässt sich nicht rückgängig machen."),
    "album.delete.warning_2": ("The other pictures stay.", "Die anderen Fotos bleiben."),
    "album.delete.yes": ("Delete", "Löschen"),
    "send_home": ("Send figures home", "Heimschicken"),
    "send_home.advice": ("Tap those that should leave.", "Tippen Sie an, wer gehen soll."),
    "send_home.nobody": (
        "There are no new babies, made pets or drawings here yet.",
        "Hier gibt es noch keine neuen Babys, eigenen Tiere oder Zeichnungen.",
    ),
    "send_home.all": ("Mark all", "Alle auswählen"),
    "send_home.go": ("Send {} home", "{} heimschicken"),
    "send_home.title": ("Send them home?", "Wirklich heimschicken?"),
    "send_home.warning": (
        "They leave for good, and their drawings are deleted.",
        "Sie gehen für immer; ihre Zeichnungen werden gelöscht.",
    ),
    "send_home.warning_2": ("What they wear or carry stays here.", "Was sie tragen, bleibt hier."),
    "send_home.yes": ("Send home", "Heimschicken"),
    "send_home.no": ("Let them stay", "Dableiben"),
    "store.failed": (
        "Saving fails. Is the storage full or read-only?",
        "Speichern klappt nicht. Ist der Speicher voll oder gesperrt?",
    ),
    "store.newer": (
        "The save is from a newer version, so play is not saved.",
        "Der Spielstand ist von einer neueren Version; es wird nicht gespeichert.",
    ),
    "store.damaged": (
        "The save was damaged, and has been kept aside.",
        "Der Spielstand war beschädigt und wurde beiseitegelegt.",
    ),
    "6": ("six", "sechs"),
    "7": ("seven", "sieben"),
    "8": ("eight", "acht"),
    "9": ("nine", "neun"),
    "12": ("twelve", "zwölf"),
    "13": ("thirteen", "dreizehn"),
    "14": ("fourteen", "vierzehn"),
    "15": ("fifteen", "fünfzehn"),
}


def say(language: str, key: str) -> str:
    english, german = _WORDS[key]
    return german if language == "de" else english
