// Flip or Flop: choosing how to play, and a game from its first round to its last.

import { Kept } from "/screen/keeping.js";
import { say } from "/screen/site.js";
import { asClock, ask, choice, group, line } from "/screen/widgets.js";
import { reversedCamera } from "./camera.js";
import { Match, newMatch } from "./match.js";
import { Round } from "./round.js";
import { Times } from "./times.js";

/** @param {Room} room @param {TowerFacts} facts */
export async function open(room, facts) {
  /** @type {Kept<MatchState | null>} */
  const kept = new Kept(room.game, "match", null);
  const times = new Times(room.game);
  for (;;) {
    const match = new Match(facts, await chooseMatch(room, facts, kept.value, times));
    const { state } = match;
    const ended = new AbortController();
    const wantsCamera = state.settings.blocks === "table" && state.settings.camera;
    const camera = wantsCamera ? await reversedCamera(AbortSignal.any([room.signal, ended.signal])) : null;
    const round = new Round(room, match, times, camera);
    const keep = () => void Object.assign(kept, { value: state });
    keep();
    while (!match.isOver) await round.play(keep);
    ended.abort();
    const [first, second] = state.won.map((cards) => cards.length);
    const alone = say("solo_end", { count: first, rounds: facts.rounds, time: asClock(state.seconds) });
    const heading = second === undefined ? alone : say("winner", { name: round.nameOf(first > second ? 0 : 1) });
    await ask(room, heading, [round.scores(), times.button()], [say("new_game")]);
  }
}

/** @param {Room} room @param {TowerFacts} facts @param {MatchState | null} earlier @param {Times} times */
async function chooseMatch(room, facts, earlier, times) {
  /** @type {TowerSettings} */
  const settings = { teams: 1, blocks: "screen", goggles: "picture", camera: false, ...earlier?.settings };
  const form = group(
    "settings",
    choice(settings, "teams", say("players"), [
      [1, say("solo")],
      [2, say("two_teams")],
    ]),
    choice(settings, "blocks", say("blocks"), [
      ["screen", say("on_screen")],
      ["table", say("real_blocks")],
    ]),
    choice(settings, "goggles", say("goggles"), [
      ["none", say("goggles_none")],
      ["picture", say("goggles_picture")],
      ["hands", say("goggles_hands")],
    ]),
    choice(settings, "camera", say("goggles"), [
      [false, say("own_goggles")],
      [true, say("camera")],
    ]),
    Object.assign(line(say("camera_note")), { className: "camera-note" }),
  );
  const unfinished = earlier && earlier.round > 1 && !new Match(facts, earlier).isOver ? earlier : null;
  const carryOn = unfinished && say("carry_on", { number: unfinished.round });
  const answer = await ask(room, say("new_game"), [form, times.button()], [say("start"), carryOn]);
  return answer && unfinished ? unfinished : newMatch(settings);
}
