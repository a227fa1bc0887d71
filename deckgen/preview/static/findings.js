import { element } from "/dom.js";
import { findCard, state } from "./server.js";

const MOST_SHOWN = 200;

export function tally() {
  const errors = state.findings.filter((finding) => finding.severity === "error").length;
  return state.findings.length ? `errors: ${errors}, warnings: ${state.findings.length - errors}` : "All checks pass";
}

/**
 * @param {Finding[]} findings
 * @param {(game: string, card: string) => void} [open] shows the card that a finding is about
 */
export function findingRows(findings, open) {
  const notice = `The spec cannot be read.${state.games.length ? " These are the last good cards." : ""}`;
  const rows = findings.slice(0, MOST_SHOWN).map((finding) => {
    const card = open && finding.shownOn.findLast((own) => findCard(...own));
    const properties = { className: `finding ${finding.severity}` };
    const parts = [
      element("b", {}, finding.message),
      element("small", {}, `${finding.place} · ${finding.code}`),
      finding.excerpt && element("pre", {}, finding.excerpt.trim()),
      finding.hint,
    ];
    return card
      ? element("button", { ...properties, type: "button", onclick: () => open(...card) }, ...parts)
      : element("div", properties, ...parts);
  });
  return state.stale ? [element("p", { className: "stale" }, notice), ...rows] : rows;
}
