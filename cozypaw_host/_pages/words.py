"""The words of the parents' pages, by message key."""

from __future__ import annotations

import re

from .pack_words import PACK_WORDS

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_TIME = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)(?:T(\d\d:\d\d))?")
_WORDS = {
    **PACK_WORDS,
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
    "report": ("Save a bug report", "Fehlerbericht sichern"),
    "report.title": ("Save a bug report?", "Fehlerbericht sichern?"),
    "report.versions": (
        "The file holds the versions of the game and its packs,",
        "Die Datei enthält die Versionen des Spiels und seiner Pakete,",
    ),
    "report.play": (
        "each touch since the start ({} min), the time and the screen's size,",
        "jede Berührung seit dem Start ({} Min.), Uhrzeit und Bildschirmgröße,",
    ),
    "report.first": (
        "each touch of the first {} min only, the time and the screen's size,",
        "jede Berührung nur der ersten {} Min., Uhrzeit und Bildschirmgröße,",
    ),
    "report.holds": (
        "the settings, and each opened hospital with its earlier states.",
        "Einstellungen und jedes geöffnete Haus mit früheren Ständen.",
    ),
    "report.lacks": (
        "No photo is in it, and no file that you picked.",
        "Kein Foto ist darin und keine Datei, die Sie gewählt haben.",
    ),
    "report.drawings": ("Include the children's drawings", "Zeichnungen der Kinder mitgeben"),
    "report.without": (
        "No drawing is in it. Grey figures of the same build stand in.",
        "Keine Zeichnung ist darin. Graue Figuren gleicher Statur springen ein.",
    ),
    "report.packs": (
        "No drawing is in it, unless it was made in an added pack.",
        "Keine Zeichnung ist darin, außer sie entstand in einem Zusatzpaket.",
    ),
    "report.with": (
        "Whoever gets the file can see the paper dolls and finger paintings.",
        "Wer die Datei bekommt, kann Papierfiguren und Fingermalereien sehen.",
    ),
    "report.unsent": (
        "Nothing is sent: you choose who gets the file.",
        "Nichts wird gesendet: Sie entscheiden, wer die Datei bekommt.",
    ),
    "report.yes": ("Save the file", "Datei sichern"),
    "report.no": ("Not now", "Jetzt nicht"),
    "reset.title": ("Start a new hospital?", "Neues Krankenhaus beginnen?"),
    "reset.warning": (
        "Everything goes back to its first place, and added figures go home.",
        "Alles kommt an seinen ersten Platz, und neue Figuren gehen heim.",
    ),
    "reset.warning_2": (
        "The album stays, and this hospital can be brought back.",
        "Das Album bleibt, und dieser Stand lässt sich zurückholen.",
    ),
    "reset.yes": ("Start anew", "Neu beginnen"),
    "restore": ("Bring an old one back", "Altes zurückholen"),
    "restore.title": ("Which one should come back?", "Welcher Stand soll zurückkommen?"),
    "restore.kept": ("The present one is kept too.", "Der jetzige wird auch aufbewahrt."),
    "state.": ("An earlier state.", "Ein früherer Stand."),
    "state.before-reset": ("As it was before a new start.", "Wie vor einem Neubeginn."),
    "state.before-import": ("As it was before an import.", "Wie vor dem Laden einer Datei."),
    "state.before-restore": (
        "As it was before another was brought back.",
        "Wie vor dem Zurückholen eines anderen.",
    ),
    "state.day": ("As it was at the end of that day.", "Wie am Ende dieses Tages."),
    "state.imported": ("It came with an import.", "Er kam mit einer geladenen Datei."),
    "state.figure": (
        "A figure that has left. It comes back by itself, and all else stays as it is.",
        "Eine Figur, die fort ist. Sie kommt allein zurück, alles andere bleibt.",
    ),
    "restore.busy": ("Reading the earlier states", "Frühere Stände werden gelesen"),
    "restore.delete.figure": ("Delete this figure?", "Diese Figur löschen?"),
    "state.undated": ("No date", "Ohne Datum"),
    "restore.delete": ("Delete", "Löschen"),
    "restore.delete.title": ("Delete this earlier state?", "Diesen früheren Stand löschen?"),
    "restore.delete.warning": (
        "{}. This cannot be undone.",
        "{}. Das lässt sich nicht rückgängig machen.",
    ),
    "restore.delete.lost": (
        "Pets and drawings that are only here go with it: {}.",
        "Tiere und Zeichnungen, die es nur hier gibt, gehen mit: {}.",
    ),
    "restore.delete.safe": (
        "No pet or drawing is only here.",
        "Kein Tier und keine Zeichnung gibt es nur hier.",
    ),
    "restore.delete.yes": ("Delete", "Löschen"),
    "replace.busy": ("Keeping the present hospital", "Der jetzige Stand wird aufbewahrt"),
    "replace.refused": (
        "Nothing was changed, because the present hospital could not be kept safe first.",
        "Nichts wurde geändert, weil sich der jetzige Stand nicht aufbewahren ließ.",
    ),
    "restore.yes": ("Bring it back", "Zurückholen"),
    "keep": ("Keep playing", "Weiterspielen"),
    "export": ("Export this hospital", "Dieses Haus sichern"),
    "export.all": ("Export everything", "Alles sichern"),
    "export.partial": (
        "The stored save of hospital {} cannot be read, and is not in the file.",
        "Der Spielstand von Krankenhaus {} ist nicht lesbar und fehlt in der Datei.",
    ),
    "export.lacks": (
        "Not in the file, since it cannot be read ({}): {}",
        "Nicht lesbar und daher nicht in der Datei ({}): {}",
    ),
    "export.too_large": (
        "Nothing was exported: it would be over 16 GB. Delete some earlier states.",
        "Nichts gesichert: Es wären über 16 GB. Bitte frühere Stände löschen.",
    ),
    "export.busy": ("Writing the file", "Die Datei wird geschrieben"),
    "export.done": ("The file is exported.", "Die Datei ist gesichert."),
    "export.at": ("Exported to {}", "Gesichert in {}"),
    "export.failed": ("Nothing was exported.", "Es wurde nichts gesichert."),
    "import": ("Import from a file", "Aus Datei laden"),
    "import.drop": ("Drop the file on this window.", "Ziehen Sie die Datei in dieses Fenster."),
    "import.unreadable": (
        "That file is not an exported hospital.",
        "Diese Datei ist kein gesichertes Krankenhaus.",
    ),
    "import.foreign": ("It is from another program.", "Sie stammt von einem anderen Programm."),
    "import.absent": ("There is no hospital.json in it.", "Sie enthält keine hospital.json."),
    "import.damaged": (
        "The zip file is damaged, cut off or has a password.",
        "Die Zip-Datei ist beschädigt, unvollständig oder hat ein Passwort.",
    ),
    "import.several": (
        "It holds several exports. Choose one of them.",
        "Sie enthält mehrere Sicherungen. Bitte eine davon wählen.",
    ),
    "import.too_large": (
        "It is over 16 GB, has too many files, or a save in it is over 20 MB.",
        "Sie hat über 16 GB, zu viele Dateien oder einen Spielstand über 20 MB.",
    ),
    "import.nested": (
        "Its JSON is nested more than 60 deep.",
        "Ihr JSON ist mehr als 60 Ebenen tief verschachtelt.",
    ),
    "import.comments": (
        "It has comments or a last comma, which are read only up to 200 kB.",
        "Sie hat Kommentare oder ein letztes Komma; das geht nur bis 200 kB.",
    ),
    "import.left_out": (
        "Damaged, and left out ({}): {}",
        "Beschädigt und ausgelassen ({}): {}",
    ),
    "import.no_save": (
        "No hospital is replaced. Its other parts are added.",
        "Kein Haus wird ersetzt. Die übrigen Teile kommen hinzu.",
    ),
    "import.looking": ("Looking through the file", "Die Datei wird geprüft"),
    "import.busy": ("Reading the file", "Die Datei wird geladen"),
    "import.refused": (
        "Nothing was changed: the storage is full, or the file cannot be read any more.",
        "Nichts wurde geändert: Der Speicher ist voll oder die Datei nicht mehr lesbar.",
    ),
    "import.too_many": ("It has over 20,000 things.", "Sie enthält über 20.000 Dinge."),
    "import.newer": (
        "That file is from a newer version. Update the app.",
        "Die Datei ist von einer neueren Version. Bitte aktualisieren.",
    ),
    "import.title": ("Open the hospital from the file?", "Krankenhaus aus der Datei öffnen?"),
    "import.warning": (
        "It takes the place of hospital {}, which can be brought back.",
        "Es ersetzt Krankenhaus {}, das sich zurückholen lässt.",
    ),
    "import.warning_2": ("The album stays.", "Das Album bleibt."),
    "import.all.title": ("Open everything from the file?", "Alles aus der Datei öffnen?"),
    "import.all.warning": (
        "Each replaces the same house here ({}), which can be brought back.",
        "Jedes ersetzt dasselbe Haus hier ({}), das sich zurückholen lässt.",
    ),
    "import.all.warning_2": (
        "Its photos join the albums, and its settings are taken over.",
        "Die Fotos kommen in die Alben, die Einstellungen werden übernommen.",
    ),
    "import.no_drawings": (
        "Drawings missing from the file: {}. Plain paper cats stand in. Try the whole zip.",
        "Fehlende Zeichnungen: {}. Papierkatzen springen ein. Besser die ganze Zip-Datei laden.",
    ),
    "import.no_packs": (
        "Packs missing on this device: {}. Their things are kept, unseen.",
        "Auf diesem Gerät fehlende Pakete: {}. Ihre Dinge bleiben unsichtbar erhalten.",
    ),
    "import.no_room": (
        "Photos that do not fit in a full album, and stay in the file only: {}.",
        "Fotos, die nicht mehr ins Album passen und nur in der Datei bleiben: {}.",
    ),
    "import.yes": ("Open it", "Öffnen"),
    "parents.calm": ("Calm play", "Ruhiges Spiel"),
    "calm.means": ("less motion, softer sound", "weniger Bewegung, leiser"),
    "calm.off": ("Off", "Aus"),
    "calm.on": ("On", "An"),
    "drawing": ("Add a drawing", "Zeichnung einlesen"),
    "drawing.busy": ("Cutting it out", "Wird ausgeschnitten"),
    "drawing.title": ("May this one move in?", "Darf diese Figur einziehen?"),
    "drawing.of_many": ("Figure {} of {}: may it move in?", "Figur {} von {}: Darf sie einziehen?"),
    "drawing.private": (
        "Only the cut-out is kept, and only on this device.",
        "Nur die Figur wird gespeichert, und nur auf diesem Gerät.",
    ),
    "drawing.advice": (
        "Drag the dots to face, hands and feet, or tap one away. Tap or rub out stray parts.",
        "Punkte auf Gesicht, Hände, Füße ziehen oder wegtippen. Störendes antippen oder wegreiben.",
    ),
    "dolls": ("Dots for a drawing", "Punkte für eine Zeichnung"),
    "dolls.advice": (
        "Its dots tell a drawing where its face, hands and feet are. Choose one.",
        "Die Punkte zeigen, wo Gesicht, Hände und Füße sind. Bitte eine Figur wählen.",
    ),
    "dolls.lost": ("The picture of that one is lost.", "Das Bild dieser Figur ist verloren."),
    "dots.title": ("Shall it move like this?", "Soll sie sich so bewegen?"),
    "dots.yes": ("Keep these dots", "Punkte übernehmen"),
    "dots.no": ("Leave it as it was", "So lassen, wie sie war"),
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
        "No drawing was found. Try closer, and in good light.",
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
        "They and their drawings are deleted, except in earlier states.",
        "Sie und ihre Zeichnungen werden gelöscht, außer in früheren Ständen.",
    ),
    "send_home.warning_2": ("What they wear or carry stays here.", "Was sie tragen, bleibt hier."),
    "send_home.yes": ("Send home", "Heimschicken"),
    "send_home.no": ("Let them stay", "Dableiben"),
    "films": ("Films", "Filme"),
    "films.none": (
        "The film camera on the elevator's page films what your child plays.",
        "Die Filmkamera auf der Seite des Aufzugs filmt, was Ihr Kind spielt.",
    ),
    "films.full": (
        "There is no room for another film. Delete some to make room.",
        "Für einen weiteren Film ist kein Platz. Löschen Sie einige.",
    ),
    "films.watch": ("Watch", "Ansehen"),
    "films.export": ("Export as a video", "Als Video sichern"),
    "films.making": ("Making the video: {} %", "Das Video entsteht: {} %"),
    "films.cancel": ("Cancel", "Abbrechen"),
    "films.busy": ("Deleting the film", "Der Film wird gelöscht"),
    "films.failed": (
        "That did not work. The film is as it was.",
        "Das hat nicht geklappt. Der Film ist unverändert.",
    ),
    "films.install": (
        "For videos, install two more libraries: pip install av numpy",
        "Für Videos fehlen zwei Bibliotheken: pip install av numpy",
    ),
    "films.unable": (
        "This device cannot make videos. Export everything, and import it on another.",
        "Dieses Gerät kann keine Videos erstellen. Alles sichern und woanders laden.",
    ),
    "films.still": ("Films that still show it: {}", "Filme, die es weiter zeigen: {}"),
    "films.delete": ("Delete", "Löschen"),
    "films.delete.title": ("Delete this film?", "Diesen Film löschen?"),
    "films.delete.warning": ("This cannot be undone.", "Das lässt sich nicht rückgängig machen."),
    "films.delete.warning_2": ("The other films stay.", "Die anderen Filme bleiben."),
    "films.delete.yes": ("Delete", "Löschen"),
    "rooms": ("Own rooms", "Eigene Räume"),
    "rooms.advice": (
        "Your child's rooms, and the pictures that have become things. Tap one.",
        "Die Räume Ihres Kindes und die Bilder, die zu Dingen wurden. Bitte eines antippen.",
    ),
    "rooms.none": (
        "The plus on the elevator's page adds a room.",
        "Das Plus auf der Seite des Aufzugs fügt einen Raum hinzu.",
    ),
    "rooms.name": ("Room {}", "Raum {}"),
    "rooms.photo": ("Photo as background", "Foto als Hintergrund"),
    "rooms.photo.done": (
        "The photo is kept without its place and date.",
        "Das Foto wird ohne Ort und Datum gespeichert.",
    ),
    "rooms.full": (
        "There are 60 pictures already. Delete one under Own rooms.",
        "Es gibt schon 60 Bilder. Bitte eines unter Eigene Räume löschen.",
    ),
    "rooms.export": ("Export as a pack", "Als Paket sichern"),
    "rooms.export.title": ("Export this room as a pack?", "Diesen Raum als Paket sichern?"),
    "rooms.export.warning": (
        "Whoever gets the file can add the room under Packs.",
        "Wer die Datei bekommt, kann den Raum unter Pakete hinzufügen.",
    ),
    "rooms.export.warning_2": (
        "It has the paintings in this room, and no figures.",
        "Sie enthält die Malereien in diesem Raum, aber keine Figuren.",
    ),
    "rooms.export.photo": (
        "It holds your photo, which they will see.",
        "Sie enthält Ihr Foto, das man dann sehen kann.",
    ),
    "rooms.export.yes": ("Export it", "Sichern"),
    "rooms.delete": ("Delete", "Löschen"),
    "rooms.delete.title": ("Delete this room?", "Diesen Raum löschen?"),
    "rooms.delete.warning": (
        "Its furniture and things are deleted, except in earlier states.",
        "Möbel und Dinge darin werden gelöscht, außer in früheren Ständen.",
    ),
    "rooms.delete.warning_2": (
        "Its figures stay in the hospital, and the pictures in the catalogue.",
        "Die Figuren bleiben im Haus und die Bilder im Katalog.",
    ),
    "rooms.delete.yes": ("Delete", "Löschen"),
    "rooms.forget.title": ("Delete this picture?", "Dieses Bild löschen?"),
    "rooms.forget.warning": (
        "It is deleted, except in earlier states.",
        "Es wird gelöscht, außer in früheren Ständen.",
    ),
    "rooms.forget.warning_2": (
        "It leaves every room that has it.",
        "Es verschwindet aus allen Räumen.",
    ),
    "rooms.forget.yes": ("Delete", "Löschen"),
    "becomes.thing": ("A thing to hold", "Ein Ding zum Halten"),
    "becomes.food": ("Something to eat", "Etwas zu essen"),
    "becomes.hat": ("A hat", "Ein Hut"),
    "becomes.picture": ("A picture for the wall", "Ein Bild für die Wand"),
    "store.failed": (
        "Saving fails. Is the storage full or read-only?",
        "Speichern klappt nicht. Ist der Speicher voll oder gesperrt?",
    ),
    "store.newer": (
        "The save is from a newer version, so play is not saved.",
        "Der Spielstand ist von einer neueren Version; es wird nicht gespeichert.",
    ),
    "store.too_large": (
        "This hospital has grown past 20 MB or 20,000 things, so play is not saved.",
        "Dieses Haus hat über 20 MB oder 20.000 Dinge; es wird nicht gespeichert.",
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


def has_words(key: str) -> bool:
    return key in _WORDS


def shortened(text: str, most: int) -> str:
    """A stranger's text as one line of at most that many letters."""
    line = "".join(letter if letter.isprintable() else " " for letter in text[: most + 1])
    return line if len(line) <= most else f"{line[: most - 1]}…"


def say_time(language: str, time: str) -> str:
    """A time as in `Now`, or a date alone."""
    if not (found := _TIME.fullmatch(time)):
        return say(language, "state.undated")
    year, month, day, clock = found.groups()
    english = f"{int(day)} {_MONTHS.split()[int(month) - 1]} {year}"
    date = f"{day}.{month}.{year}" if language == "de" else english
    return f"{date}, {clock}" if clock else date
