// The panel that says whether the tower stands, and what the rest of the deck has against it.

import { button, element } from "/dom.js";

/** @type {(name: string, value: string, note: string, isGood?: boolean) => HTMLElement} */
function figure(name, value, note, isGood) {
  const className = `figure ${isGood === undefined ? "" : isGood ? "good" : "bad"}`;
  return element("div", { className }, element("span", {}, name), element("b", {}, value), element("small", {}, note));
}

/** @param {Verdict["fitting"]} fitting @param {number} level */
function fittingWords([low, high], level) {
  if (high === null) return low ? `level ${level}: from ${low}` : `level ${level}: any`;
  return `level ${level}: ${low ? `${low} to` : "up to"} ${high}`;
}

/** @param {Judged} judged */
export function verdictParts({ verdict, draft, bodies }) {
  if (!verdict) return [element("p", { className: "headline" }, "Drag a block from the tray, or tap one.")];
  const { faults, margin, leastMargin, tilt, leastTilt, weakest, score, fitting } = verdict;
  const isSound = faults.length === 0;
  const fits = fitting[0] <= score && score <= (fitting[1] ?? Infinity);
  const count = element("small", {}, ` ${bodies.length} block${bodies.length === 1 ? "" : "s"}`);
  const headline = isSound ? "It stands" : verdict.stands ? "It stands, but not safely" : "It does not stand";
  return [
    element("p", { className: `headline ${isSound ? "good" : "bad"}` }, headline, count),
    element(
      "div",
      { className: "figures" },
      figure(
        "Margin",
        margin === null ? "–" : `${margin} mm`,
        `needs ${leastMargin}`,
        margin === null ? undefined : margin >= leastMargin,
      ),
      figure(
        "Tilt",
        tilt === null ? "–" : `${tilt}°`,
        `needs ${leastTilt}`,
        tilt === null ? undefined : tilt >= leastTilt,
      ),
      figure("Score", isSound ? `${score}` : "–", fittingWords(fitting, draft.card.level), isSound ? fits : undefined),
    ),
    ...faults.map((fault) => element("p", { className: "note error" }, fault.words)),
    ...(weakest && isSound ? [element("p", { className: "note joint" }, `Weakest joint: ${weakest.words}.`)] : []),
  ];
}

/** @param {Review} review @param {(draft: Draft) => void} take */
export function reviewParts({ findings, offers }, take) {
  return [
    ...offers.map(({ words, draft }) =>
      element(
        "p",
        { className: "note offer" },
        words,
        button("Do it", () => take(draft)),
      ),
    ),
    ...findings.map(({ severity, words }) => element("p", { className: `note ${severity}` }, words)),
  ];
}
