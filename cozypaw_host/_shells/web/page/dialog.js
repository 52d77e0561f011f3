// @ts-check
// The page's own cards for parents. They look like the game's, and the worker has no part in them.

import { language, say } from "./words.js";

// "12u" is a length in the game's units, of which the screen has 1280 x 720.
const STYLE = `
  dialog {
    box-sizing: border-box; width: 940u; height: 640u; max-width: none; max-height: none;
    padding: 30u 36u 0; overflow: visible; outline: none; text-align: center;
    border: 5u solid #5b4150; border-radius: 48u; background: #fffaf2; color: #5b4150;
    font: 28u / 1.3 "Varela Round", system-ui, sans-serif;
  }
  dialog::backdrop { background: #5b415073; }
  dialog h1 { margin: 0 50u 24u; font-size: 44u; font-weight: normal; }
  dialog p { margin: 0 0 16u; }
  dialog button {
    box-sizing: border-box; padding: 0; cursor: pointer; font: inherit; color: inherit;
    border: 5u solid #5b4150; border-radius: 26u; background: #ffeedd;
  }
  dialog svg { width: 60%; vertical-align: middle; fill: none; stroke: #5b4150; stroke-width: 4;
    stroke-linecap: round; stroke-linejoin: round; }
  dialog .yes, dialog .no { position: absolute; top: 487u; width: 400u; height: 88u; font-size: 27u; }
  dialog .yes { left: 45u; background: #a9dd9b; }
  dialog .no { left: 485u; }
  dialog .close { position: absolute; top: -36u; right: -36u; width: 96u; height: 96u; border-radius: 50%; }
  dialog .alert { color: #b83d5e; }
  dialog .small { font-size: 23u; }
  dialog .below { height: 50u; position: absolute; top: 580u; left: 245u; width: 440u;
    border: none; background: none; font-size: 23u; text-decoration: underline; }
  dialog .list { height: 310u; overflow-y: auto; touch-action: pan-y; }
  dialog .list button { display: block; width: 840u; margin: 0 auto 10u; padding: 6u; border-width: 3u;
    background: #fff; font-size: 25u; }
  dialog .list span { display: block; }
  dialog output { display: block; box-sizing: border-box; width: 240u; height: 84u; margin: 0 auto 30u;
    border: 5u solid #5b4150; border-radius: 22u; background: #fff; font-size: 50u; line-height: 74u; }
  dialog .keys { display: grid; grid: repeat(2, 108u) / repeat(6, 108u); gap: 20u; justify-content: center; }
  dialog .keys button { font-size: 36u; }
`.replace(/(-?\d+)u\b/g, "calc($1 * min(100vw / 1280, 100vh / 720))");
const ICONS = {
  close: "M8 8L24 24M24 8L8 24",
  erase: "M27 16H6M14 8L6 16L14 24",
  confirm: "M6 17L13 24L26 9",
};

/**
 * Texts become text, never markup.
 *
 * @param {string} tag @param {string} className @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * @param {string} name Names it for tests, and its last part is its class.
 * @param {() => unknown} onclick @param {...(Node | string)} children
 */
export function button(name, onclick, ...children) {
  const made = element("button", name.split(".").at(-1) ?? "", ...children);
  return Object.assign(made, { name, onclick });
}

/** @param {keyof ICONS} name @param {string} label @param {() => unknown} onclick */
export function iconButton(name, label, onclick) {
  const made = button(name, onclick);
  made.innerHTML = `<svg viewBox="0 0 32 32"><path d="${ICONS[name]}"/></svg>`;
  made.setAttribute("aria-label", label);
  return made;
}

/**
 * The buttons "TOPIC.yes" and "TOPIC.no", in the colours and places of the game's questions.
 *
 * @param {string} topic @param {(agreed: boolean) => void} answer
 */
export const answers = (topic, answer) => [
  button(`${topic}.yes`, () => answer(true), say(`${topic}.yes`)),
  button(`${topic}.no`, () => answer(false), say(`${topic}.no`)),
];

/**
 * Shows a card until its content calls `end`, and gives that value, or undefined if it is closed.
 *
 * @template T
 * @param {string} title
 * @param {(end: (value: T) => void) => Node[]} content
 * @param {(key: string) => void} [pressed] Hears the keyboard.
 * @returns {Promise<T | undefined>}
 */
export function showCard(title, content, pressed) {
  const dialog = Object.assign(document.createElement("dialog"), {
    lang: language(),
    tabIndex: -1,
  });
  return new Promise((resolve) => {
    const end = (/** @type {T | undefined} */ value) => {
      dialog.remove();
      resolve(value);
    };
    const close = iconButton("close", say("close"), () => end(undefined));
    dialog.append(element("style", "", STYLE), element("h1", "", title), ...content(end), close);
    dialog.onclose = () => end(undefined);
    dialog.onkeydown = dialog.onkeyup = (event) => {
      event.stopPropagation(); // The game hears the window's keys.
      if (event.type === "keydown" && event.target === dialog) pressed?.(event.key);
    };
    document.body.appendChild(dialog).showModal();
    dialog.focus();
  });
}

/** Gives whether a parent agrees. @param {string} topic @param {(Node | string)[]} lines */
export async function ask(topic, lines) {
  const paragraphs = lines.map((line) => element("p", "", line));
  /** @type {boolean | undefined} */
  const agreed = await showCard(say(`${topic}.title`), (end) => [
    ...paragraphs,
    ...answers(topic, end),
  ]);
  return agreed === true;
}

/** Waits for a change to be saved, or for a parent to give up. @param {() => Promise<boolean>} change */
export async function untilSaved(change) {
  while (!(await change()) && (await ask("unsaved", [say("unsaved.text")])));
}

/** As Android's Back does. Gives whether a card was open. */
export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  return Boolean(dialog);
}
