// The list of games, and the bar that leads back to it and to a game's rules.

import { button, element } from "/dom.js";
import { say, site } from "./site.js";
import { openTable } from "./table/table.js";
import { face, group, line, showDialog } from "./widgets.js";

let visit = new AbortController();

/** @param {SiteGame} game */
function rulesButton({ title, rules }) {
  const pages = () => group("rules", ...rules.map((page) => face(page, true, { loading: "lazy" })));
  return rules.length > 0 && button(say("rules"), () => showDialog(title, Object.assign(pages(), { tabIndex: 0 })));
}

/** @param {SiteGame} game */
function entry(game) {
  const { key, title, tagline, version, play, rules, table } = game;
  const cover = rules[0] ?? Object.values(table.things)[0];
  const links = [
    play && element("a", { className: "main", href: `#${key}/play` }, say("play")),
    element("a", { className: play ? "" : "main", href: `#${key}/table` }, say("table")),
  ];
  const about = [element("h2", { dir: "auto" }, title), line(tagline, " ", version)];
  const picture = cover && Object.assign(face(cover), { alt: "" });
  return element("article", {}, picture, group("about", ...about, group("answers", ...links, rulesButton(game))));
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const [key, mode] = location.hash.slice(1).split("/");
  const game = site.games.find((each) => each.key === key);
  const back = game && element("a", { href: "#" }, say("back"));
  const title = element("h1", { dir: "auto" }, (game ?? site).title);
  const main = element("main", {});
  for (const part of document.querySelectorAll("header, main, dialog")) part.remove();
  document.body.append(element("header", {}, back, title, game && rulesButton(game)), main);
  if (!game) return main.append(group("games", ...site.games.map(entry)), line(say("private")));
  const room = { game, main, signal: visit.signal };
  if (mode === "play" && game.play) (await import(game.play.module)).open(room, game.play.facts);
  else openTable(room);
}

addEventListener("hashchange", show);
show();
