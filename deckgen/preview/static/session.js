// One thing being edited. deckgen draws and judges every change, so nothing here knows the rules.

import { post, Refusal } from "./server.js";
import { asNew, Work } from "./work.js";

/**
 * @template {EditorDraft} Draft
 * @template {{draft: Draft, selected?: number | null}} Judged what deckgen says of a draft at once
 * @template Review what takes it longer
 */
export class Session extends EventTarget {
  /** @type {Review | null} */ review = null;
  /** @type {number | null} */ selected = null;
  /** @type {Judged | null} */ trial = null; // what a drag would give if it ended now
  /** @type {Refusal | string} */ notice = "";
  /** @type {Promise<void>} */ #queue = Promise.resolve();
  /** @type {object | null} */ #latestTry = null;
  #waiting = 0;
  #isSaving = false;

  /** @param {string} editor @param {Judged} opened @param {EditorWords<Draft>} words */
  constructor(editor, opened, words) {
    super();
    this.editor = editor;
    this.words = words;
    /** @type {Judged} */
    this.judged = opened;
    /** @type {Work<Draft>} */
    this.work = new Work(editor, opened.draft, words.title);
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** What goes with every request. */
  get context() {
    return {};
  }

  get hasErrors() {
    return false;
  }

  /** More ways out of a refusal, by its kind. @returns {Record<string, HTMLElement[]>} */
  get waysOut() {
    return {};
  }

  /** Each task starts when the one before has ended, and so sees its result. @param {() => Promise<void>} task */
  run(task) {
    this.#waiting += 1;
    this.changed();
    this.#queue = this.#queue
      .then(task)
      .catch((error) => this.say(error instanceof Refusal ? error : new Refusal(String(error))))
      .then(() => this.changed())
      .then(() => this.work.keep())
      .catch((error) => this.say(new Refusal(`This draft is only in this page for now. ${error.message}`)))
      .then(() => (this.#waiting === 1 && !this.trial ? this.#reviewAgain() : undefined))
      .finally(() => {
        this.#waiting -= 1;
        this.changed();
      });
  }

  /** @param {Refusal | string} notice */
  say(notice) {
    this.notice = notice;
    this.dispatchEvent(new Event("notice"));
  }

  /** @param {() => object | undefined} change is asked for in its turn */
  change(change) {
    this.#latestTry = null;
    this.run(async () => {
      const wanted = change();
      const judged = wanted && (await this.judge(this.work.draft, wanted).finally(() => this.#endTrial()));
      this.#endTrial();
      if (judged) this.accept(judged, judged.selected ?? null);
    });
  }

  /** Only the latest is asked about, so that the answers keep up with the hand. @param {object} change */
  attempt(change) {
    const isAsked = this.#latestTry !== null;
    this.#latestTry = change;
    if (isAsked) return;
    this.run(async () => {
      const latest = this.#latestTry;
      this.#latestTry = null;
      if (latest) this.trial = await this.judge(this.work.draft, latest).catch(() => this.trial);
    });
  }

  /** @param {"undo" | "redo"} way */
  go(way) {
    this.run(async () => {
      this.work.go(way);
      this.selected = null;
      this.say("");
      await this.#follow();
    });
  }

  /** After a change to the spec. */
  follow() {
    this.run(() => this.#follow());
  }

  /** @param {boolean} isNew whether to save it whatever has become of what it was opened from */
  save(isNew = false) {
    if (isNew && this.#isSaving) return;
    this.#isSaving = true;
    this.run(async () => {
      const draft = isNew ? asNew(this.work.draft) : this.work.draft;
      const answer = await this.ask("save", { draft })
        .catch((error) => {
          throw new Refusal(`Not saved. ${error.message}`, error.kind || "unsaved");
        })
        .finally(() => {
          this.#isSaving = false;
        });
      this.startFrom(answer);
      await this.#reviewAgain();
      const caution = this.hasErrors ? " The deck will not build until the errors below are mended." : "";
      this.say(`${this.words.saved(this.work.draft)}${caution}`);
    });
  }

  /** Back to what is in the file now, or to an empty one. It is a step like any other. */
  discard() {
    this.run(async () => {
      const { version, card } = this.work.saved;
      this.judged = await this.open(version ? card.id : null).catch(() => this.open(null));
      this.work.discard(this.judged.draft);
      this.selected = null;
      this.say("Discarded. Undo brings it back.");
    });
  }

  /** @param {Judged} opened */
  startFrom(opened) {
    this.work.startFrom(opened.draft);
    this.judged = opened;
  }

  /** @param {Judged} judged @param {number | null} selected */
  accept(judged, selected) {
    this.judged = judged;
    this.selected = selected;
    this.work.step(judged.draft);
    this.say("");
    this.changed();
  }

  /** @param {Draft} draft @param {object} [change] */
  judge(draft, change) {
    return this.ask("judge", { draft, change });
  }

  /** @param {string | null} id */
  open(id) {
    return this.ask("open", { id });
  }

  /** @param {string} action @param {object} request */
  async ask(action, request) {
    return /** @type {Judged} */ (await post(`/editor/${this.editor}/${action}`, { ...this.context, ...request }));
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** What has not been touched here becomes what the file now has. What has is a conflict. */
  async #follow() {
    const { saved, draft, isChanged } = this.work;
    const inFile = saved.version ? (await this.open(saved.card.id).catch(() => null))?.draft : undefined;
    if (inFile && !isChanged) {
      if (inFile.version !== saved.version) this.selected = null;
      this.work.follow(inFile);
    }
    this.judged = await this.judge(this.work.draft);
    const said = this.notice instanceof Refusal ? this.notice.kind : undefined;
    const isConflict = draft.version && this.work.draft.version !== inFile?.version;
    if (isConflict && said !== "conflict") {
      const how = inFile ? "changed in" : "removed from";
      this.say(new Refusal(`This ${this.words.noun} has been ${how} the file since you opened it.`, "conflict"));
    } else if (!isConflict && (said === "conflict" || said === "")) this.say("");
  }

  #endTrial() {
    this.trial = null;
  }

  async #reviewAgain() {
    this.review = /** @type {Review | null} */ (await this.ask("review", { draft: this.work.draft }).catch(() => null));
  }
}
