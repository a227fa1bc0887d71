// Heads Up!: choosing how to play, and a game from its first round to its last.

import { element } from "/dom.js";
import { Kept } from "/screen/keeping.js";
import { playerName, say } from "/screen/site.js";
import { ask, choice, group, line, numbers, scoreboard } from "/screen/widgets.js";
import { Round } from "./rounds.js";
import { isOver, newMatch } from "./rules.js";

/** @type {(match: HeadMatch, player: number) => string} */
const nameOf = ({ settings }, player) => (settings.players > 1 ? playerName(player) : say(player ? "device" : "you"));

/** @param {HeadMatch} match */
const scores = (match) => scoreboard(match.tokens.map((count, player) => [nameOf(match, player), count]));

/** @param {Room} room @param {HeadFacts} facts */
export async function open(room, facts) {
  /** @type {Kept<HeadMatch | null>} */
  const kept = new Kept(room.game, `match of ${facts.heads.length} on ${facts.squares.length}`, null);
  for (;;) {
    const match = await chooseMatch(room, facts, kept.value);
    kept.value = match;
    while (!isOver(match)) await playRound(room, facts, match, () => Object.assign(kept, { value: match }));
    const most = Math.max(...match.tokens);
    const names = match.tokens.flatMap((count, player) => (count === most ? [nameOf(match, player)] : []));
    await ask(room, say("winner", { name: names.join(", ") }), [scores(match)], [say("new_game")]);
  }
}

/** @param {Room} room @param {HeadFacts} facts @param {HeadMatch} match @param {() => void} keep */
async function playRound(room, facts, match, keep) {
  const { game, target } = match.settings;
  const round = new Round(room, facts, match);
  const leads = round.leader === null ? say("device_leads") : say("leads", { name: playerName(round.leader) });
  const about = [scores(match), line(say("play_to", { count: target })), line(leads)];
  await ask(room, say("round", { number: match.played + 1 }), about, [say("start")]);
  const { answer, guesses } = await (game === 1 ? round.spotTheSwap() : round.rememberThemAll());
  const shown = guesses.map(({ player, parts, picture }) => {
    const count = parts.filter(Boolean).length;
    match.tokens[player] += count;
    if (round.leader === null) match.tokens[1] += parts.length - count;
    const caption = element("figcaption", {}, say("tokens_won", { name: nameOf(match, player), count }));
    return element("figure", {}, picture, caption);
  });
  match.played += 1;
  keep();
  await ask(room, say("answer"), [group("heads-answers", answer, ...shown), scores(match)], [say("next")]);
}

/** @param {Room} room @param {HeadFacts} facts @param {HeadMatch | null} earlier */
async function chooseMatch(room, facts, earlier) {
  /** @type {HeadSettings} */
  const settings = { game: 1, players: 1, target: facts.target, byRows: false, ...earlier?.settings };
  const targets = [...new Set([3, facts.target, 2 * facts.target])].sort((one, other) => one - other);
  const form = group(
    "heads-settings",
    choice(settings, "game", say("which_game"), [
      [1, say("game_1")],
      [2, say("game_2")],
    ]),
    choice(settings, "players", say("players"), [[1, say("against_device")], ...numbers(2, facts.mostPlayers)]),
    choice(
      settings,
      "target",
      say("target"),
      targets.flatMap((count) => numbers(count, count)),
    ),
    choice(settings, "byRows", say("token_for"), [
      [false, say("whole_layout")],
      [true, say("each_row")],
    ]),
  );
  const unfinished = earlier?.played && !isOver(earlier) ? earlier : null;
  const carryOn = unfinished && say("carry_on", { number: unfinished.played + 1 });
  const answer = await ask(room, say("new_game"), [form], [say("start"), carryOn]);
  return answer && unfinished ? unfinished : newMatch(facts, settings);
}
