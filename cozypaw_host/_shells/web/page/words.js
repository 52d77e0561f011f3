// @ts-check
// The words of the page's own questions, in English and German. The game's are in _pages/words.py.

import { fromJson } from "./values.js";

/** @type {Record<string, [string, string]>} */
const WORDS = {
  close: ["Close", "Schließen"],
  "gate.title": ["For grown-ups", "Für Erwachsene"],
  "gate.question": ["What is {} times {}?", "Wie viel ist {} mal {}?"],
  "gate.erase": ["Erase", "Löschen"],
  "gate.confirm": ["Confirm", "Bestätigen"],
  6: ["six", "sechs"],
  7: ["seven", "sieben"],
  8: ["eight", "acht"],
  9: ["nine", "neun"],
  12: ["twelve", "zwölf"],
  13: ["thirteen", "dreizehn"],
  14: ["fourteen", "vierzehn"],
  15: ["fifteen", "fünfzehn"],

  "rescue.title": ["Trouble with a pack?", "Ärger mit einem Paket?"],
  "rescue.text": [
    "No pack can change these safety copies. Tap one to bring it back.",
    "Kein Paket kann diese Sicherungen ändern. Antippen holt eine zurück.",
  ],
  "rescue.yes": ["Start with added packs off", "Ohne Zusatzpakete starten"],
  "rescue.no": ["Change nothing", "Nichts ändern"],
  "rescue.delete": ["Delete all safety copies", "Alle Sicherungen löschen"],
  "copy.pack": ["Before a pack first ran", "Vor dem ersten Start eines Pakets"],
  "copy.day": ["Before that day's play", "Vor dem Spielen an diesem Tag"],
  "copy.restore": ["Before a copy was brought back", "Vor dem Zurückholen einer Sicherung"],
  "copy.holds": [
    "Hospitals: {}, photos: {}, drawings: {}",
    "Häuser: {}, Fotos: {}, Zeichnungen: {}",
  ],

  "back.title": ["Bring this copy back?", "Diese Sicherung zurückholen?"],
  "back.text": [
    "All hospitals, albums and settings become as they were then, and added packs are switched off.",
    "Alle Häuser, Alben und Einstellungen werden wie damals, und Zusatzpakete werden ausgeschaltet.",
  ],
  "back.kept": [
    "What is there now is kept as a safety copy too.",
    "Der jetzige Stand bleibt ebenfalls als Sicherung erhalten.",
  ],
  "back.yes": ["Bring it back", "Zurückholen"],
  "back.no": ["Not now", "Jetzt nicht"],

  "delete.title": ["Delete all safety copies?", "Alle Sicherungen löschen?"],
  "delete.text": [
    "The hospitals stay as they are now. What a pack has changed or erased cannot be brought back afterwards.",
    "Die Häuser bleiben, wie sie jetzt sind. Was ein Paket geändert oder gelöscht hat, lässt sich danach nicht mehr zurückholen.",
  ],
  "delete.yes": ["Delete them", "Löschen"],
  "delete.no": ["Keep them", "Behalten"],

  "forget.gate": [
    "What was just deleted is still in the safety copies.",
    "Das eben Gelöschte liegt noch in den Sicherungen.",
  ],
  "forget.title": ["Delete it from the safety copies too?", "Auch aus den Sicherungen löschen?"],
  "forget.text": [
    "The game keeps safety copies in case a pack does harm. This would go from them for good:",
    "Das Spiel legt Sicherungen an, falls ein Paket Schaden anrichtet. Daraus würde endgültig gelöscht:",
  ],
  "forget.photos": ["Photos: {}", "Fotos: {}"],
  "forget.films": ["Films: {}", "Filme: {}"],
  "forget.hospital": [
    "The past of hospital {}, with its figures and drawings",
    "Die Vergangenheit von Haus {}, samt Figuren und Zeichnungen",
  ],
  "forget.warning": [
    "If you have not just deleted anything, a pack is asking. Then keep it.",
    "Haben Sie gerade nichts gelöscht, fragt ein Paket. Dann behalten Sie es.",
  ],
  "forget.yes": ["Delete it", "Löschen"],
  "forget.no": ["Keep it", "Behalten"],

  "unsaved.title": ["That could not be saved", "Das ließ sich nicht speichern"],
  "unsaved.text": [
    "Free some storage on this device, and try again.",
    "Schaffen Sie Speicherplatz auf diesem Gerät, und versuchen Sie es noch einmal.",
  ],
  "unsaved.yes": ["Try again", "Noch einmal"],
  "unsaved.no": ["Not now", "Jetzt nicht"],

  "ready.title": ["The file is ready", "Die Datei ist fertig"],
  "ready.text": ["Choose where it goes.", "Wählen Sie, wohin sie soll."],
  "ready.yes": ["Save or share it", "Sichern oder teilen"],
  "ready.no": ["Not now", "Jetzt nicht"],
};

let chosen = () => "";

/** From now on a language that parents have chosen counts. @param {import("./store.js").Store} store */
export function followSettings(store) {
  chosen = () => fromJson(store.read("settings"))?.language;
}

export function language() {
  const set = chosen();
  if (set === "en" || set === "de") return set;
  return /^de\b/i.test(navigator.language) ? "de" : "en";
}

/** @param {string} key @param {...(string | number)} values One for each "{}". */
export const say = (key, ...values) =>
  WORDS[key][Number(language() === "de")].replace(/{}/g, () => `${values.shift()}`);
