// The rules of a whole game: the piles, the cheats, the token and the score.

import { shuffled } from "/screen/chance.js";

const LEVEL_DOWN = "level-down";

/** @param {TowerSettings} settings @returns {MatchState} */
export function newMatch(settings) {
  const token = Math.floor(Math.random() * settings.teams);
  const none = () => Array.from({ length: settings.teams }, () => []);
  return { settings, round: 1, token, won: none(), spent: none(), drawn: [], seconds: 0 };
}

export class Match {
  /** @param {TowerFacts} facts @param {MatchState} state */
  constructor(facts, state) {
    this.facts = facts;
    this.state = state;
  }

  /** The team with the token comes first. */
  get teams() {
    const { token, won } = this.state;
    return won.map((_, n) => (token + n) % won.length);
  }

  get isTieBreak() {
    const { round, won } = this.state;
    return round > this.facts.rounds && won[0].length === won[1]?.length;
  }

  get isOver() {
    return this.state.round > this.facts.rounds && !this.isTieBreak;
  }

  /** @param {number} team @param {number} pile */
  cheatsFor(team, pile) {
    const { teams, levels } = this.facts;
    const unspent = teams[team].cheats.filter(({ id }) => !this.state.spent[team].includes(id));
    return levels[pile].cheats ? unspent.filter(({ id }) => id !== LEVEL_DOWN || pile > 0) : [];
  }

  /** @param {number} team @param {number} picked @param {Shown | undefined} cheat @param {Go[]} others @returns {Go} */
  deal(team, picked, cheat, others) {
    const { state } = this;
    const { number, cards } = this.facts.levels[cheat?.id === LEVEL_DOWN ? picked - 1 : picked];
    if (cheat) state.spent[team].push(cheat.id);
    /** @param {string[]} ids */
    const without = (ids) => cards.filter(({ id }) => !ids.includes(id));
    const inPlay = others.map(({ card }) => card.id);
    if (!without(state.drawn).length) {
      const lost = without([...state.won.flat(), ...inPlay]).map(({ id }) => id);
      state.drawn = state.drawn.filter((id) => !lost.includes(id));
    }
    // A very small pile may have been won to its last card.
    const [card] = [without(state.drawn), without(inPlay), cards].flatMap(shuffled);
    state.drawn.push(card.id);
    return { team, card, level: number, cheat };
  }

  /** Ends the round, and gives its winner. @param {Go[]} goes @param {Go} caller @param {boolean} isRight */
  settle(goes, caller, isRight) {
    const { state } = this;
    const winner = isRight ? caller : goes.find((go) => go !== caller);
    if (winner) state.won[winner.team].push(winner.card.id);
    state.round += 1;
    state.token = (state.token + 1) % state.won.length;
    return winner;
  }
}
