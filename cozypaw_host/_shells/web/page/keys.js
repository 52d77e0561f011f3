// @ts-check
// The kinds of keys in the store. Those that start with "#" are the page's own.

// As BULKY in requests.py.
export const BULKY =
  /^(hospital-\d(\/pictures\/.+|\/album\/.+\.jpg|\/kept\/.+|\/films\/.+|\.[a-z-]+-\d+|\.index)|packs\/.+\.whl)$/;
const OWN_HELD = /^#(drags|uncopied|unoffered|restoring|copy\/.*)$/;
const OWN_COPIED = /^#(copy|was|absent)\//;

/** Whether it is the game's. @param {string} key */
export const isSaved = (key) => !key.startsWith("#");

/** Whether its value is in memory from the start. @param {string} key */
export const isHeld = (key) => (isSaved(key) ? !BULKY.test(key) : OWN_HELD.test(key));

/** Whether the Android app keeps it too. @param {string} key */
export const isCopied = (key) => isSaved(key) || OWN_COPIED.test(key);

/** The number of the hospital that it belongs to, if any. @param {string} key */
export const hospitalOf = (key) => /^hospital-([1-4])(?:$|[./])/.exec(key)?.[1];

/** @param {string} key */
export const isSave = (key) => /^hospital-[1-4]$/.test(key);

/** @param {string} key */
export const isDrawing = (key) => /^hospital-[1-4]\/pictures\//.test(key);

/** Whether it is part of a photo or a film. @param {string} key */
export const isInAlbum = (key) => /^hospital-[1-4]\/(album|films)\//.test(key);

/** Whether it is a photo at its full size. @param {string} key */
export const isPhoto = (key) => /^hospital-[1-4]\/album\/\d+\.jpg$/.test(key);

/** Whether it is a film's list of contents. @param {string} key */
export const isFilm = (key) => isInAlbum(key) && key.endsWith(".film");
