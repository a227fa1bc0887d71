// The site's facts and words.

import { byId } from "/dom.js";

/** @type {Site} */
export const site = JSON.parse(byId("site", HTMLScriptElement).text);

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const say = (key, values = {}) => site.words[key].map((part, n) => (n % 2 ? values[part] : part)).join("");

/** @param {number} index */
export const playerName = (index) => say("player", { number: index + 1 });
