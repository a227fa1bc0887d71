// One builder's turn: study the card, build, look again, and call. It is timed from when the card is turned up.

import { button, element } from "/dom.js";
import { ignoreSecondClick } from "/pointer.js";
import { say } from "/screen/site.js";
import { asClock, face, group, keepTicking } from "/screen/widgets.js";
import { towerPicture } from "./pictures.js";

/** @import { Bench } from "./bench.js" */

const PEEK = "reverse-peek";
const SECOND_TAP_MS = 500; // so long after the card is hidden, a call is more likely a slip

export class Turn {
  #body = group("turn-body");
  #buttons = group("answers");
  #clock = element("span", { role: "timer" });
  #turnedUp = Date.now();
  /** @type {number | null} */ #gogglesOn = null;
  #looks = 0;

  /** @param {Go} go @param {string} name @param {Bench | HTMLVideoElement | null} place @param {AbortSignal} signal */
  constructor(go, name, place, signal) {
    this.go = go;
    this.place = place;
    this.mayPeek = go.cheat?.id === PEEK;
    const heading = group("turn-top", element("b", { dir: "auto" }, name), go.cheat?.name, this.#clock);
    this.element = element("section", { className: "turn", ariaLabel: name }, heading, this.#body, this.#buttons);
    this.#buttons.addEventListener("click", ignoreSecondClick, { capture: true });
    /** @type {Promise<Turn>} */
    this.called = new Promise((resolve) => {
      this.call = () => resolve(this);
    });
    keepTicking(signal, () => {
      const time = asClock((Date.now() - this.#turnedUp) / 1000);
      this.#clock.textContent = say("clock", { time, looks: this.#looks });
    });
    this.#showCard();
  }

  /** @returns {Timing} */
  get timing() {
    const now = Date.now();
    const gogglesOn = this.#gogglesOn ?? now;
    const [studySeconds, seconds] = [gogglesOn - this.#turnedUp, now - gogglesOn].map((ms) => Math.ceil(ms / 100) / 10);
    return { studySeconds, seconds: Math.max(1, seconds), looks: this.#looks };
  }

  /** With the goggles off, the tower so far is seen as it really is. */
  #showCard(isReversed = false) {
    const { place } = this;
    const card = face(this.go.card);
    const tower = place && "tower" in place && !isReversed ? place.tower() : [];
    card.classList.toggle("reversed", isReversed);
    const build = button(say("hide_card"), () => this.#build(), { className: "main" });
    this.#show(group("side-by-side", card, tower.length > 0 && towerPicture(tower)), [build]);
  }

  #build() {
    const { place, go } = this;
    this.#gogglesOn ??= Date.now();
    /** @param {boolean} isPeek */
    const look = (isPeek) => () => {
      this.#looks += 1;
      if (isPeek) this.mayPeek = false;
      this.#showCard(isPeek);
    };
    const call = button(say("down_tools"), () => this.call?.(), { className: "main", disabled: true });
    setTimeout(() => Object.assign(call, { disabled: false }), SECOND_TAP_MS);
    const buttons = [
      button(say("look_again"), look(false)),
      ...(go.cheat && this.mayPeek ? [button(go.cheat.name, look(true))] : []),
      call,
    ];
    if (place && "tower" in place) {
      this.#show(place.element, buttons);
      place.draw();
      place.tray.element.querySelector("button")?.focus({ preventScroll: true });
    } else this.#show(place ?? group("side-by-side", face(go.card, false)), buttons);
    if (place instanceof HTMLVideoElement) place.play().catch(() => {}); // a look at the card may interrupt it
  }

  /** @param {Element} body @param {HTMLButtonElement[]} buttons */
  #show(body, buttons) {
    const hadFocus = this.#buttons.contains(document.activeElement);
    this.#body.replaceChildren(body);
    this.#buttons.replaceChildren(...buttons);
    if (hadFocus) buttons[0].focus();
  }
}
