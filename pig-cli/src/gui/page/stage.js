// The stage: whose turn it is, the dice, the turn total and what just happened.

/** @import { Coaching, Game } from "./types.js" */
import { link } from "./address.js";
import { drawDice } from "./dice.js";
import { find, html, set } from "./dom.js";
import { explain, showNotes } from "./errors.js";
import { hasRematch } from "./recent.js";
import { bySeat } from "./seats.js";
import { amount, isLost, plural, rollInWords, rulesInWords, story, withArticle } from "./words.js";

const stage = find("stage", HTMLElement);
const tray = find("dice", HTMLElement);
const total = find("total", HTMLElement);
const recordNote = find("record-note", HTMLElement);

/**
 * Shows the latest roll.
 * @param {Game} game
 * @param {boolean} isNew Whether to throw it.
 */
export function showDice(game, isNew) {
  const turn = game.log.at(-1);
  drawDice(tray, game, turn?.rolls.at(-1) ?? Array(game.dice).fill(0), turn?.throws?.at(-1)?.result);
  set(tray, { role: "img", "aria-label": turn ? `Last roll: ${rollInWords(game, turn)}` : "No roll yet" });
  tray.classList.toggle("thrown", isNew);
  tray.classList.toggle("waiting", !turn || turn.end === "held");
  tray.classList.toggle("lost", isLost(turn));
}

/**
 * How the game ended for the people at the table, if it has.
 * @param {Game} game
 */
function result({ winner, players }) {
  if (winner === null || players.every(({ human }) => !human)) return "";
  return players[winner].human ? "win" : "loss";
}

/**
 * Shows whose turn it is and the turn total, or else the result.
 * @param {Game} game
 * @returns {string} The headline.
 */
function showTurn(game) {
  const isOver = game.winner !== null;
  const player = game.players[game.winner ?? game.current];
  const isAlone = game.players.length === 1;
  const ending = isAlone ? "made it!" : result(game) === "loss" ? "wins this time" : "wins!";
  const headline = `${player.name} ${isOver ? ending : "to play"}`;
  const whose = find("whose", HTMLElement);
  whose.textContent = [game.practice && "Practice", headline, isAlone && !isOver && `turn ${player.turns + 1}`].filter(Boolean).join(" · ");
  set(whose, { "data-seat": player.seat });

  const [figure, noun] = !isOver ? [game.turn, ""] : isAlone ? [player.turns, "turn"] : [player.score, "point"];
  stage.classList.toggle("over", isOver);
  set(stage, { "data-result": result(game) });
  total.textContent = String(figure);
  find("total-label", HTMLElement).textContent = isOver ? plural(figure, noun) : "turn total";
  return headline;
}

/** @param {Game} game */
export function showStage(game) {
  // A screen reader follows this line alone, so it also hears who is next.
  const spoken = html("span", { class: "spoken" }, ` ${showTurn(game)}`);
  find("story", HTMLElement).replaceChildren(story(game), game.log.at(-1)?.end ? spoken : "");
  find("no-play", HTMLElement).textContent = game.no_play ? `This game can be looked at here, but not played. ${explain(game.no_play)}` : "";
  find("rematch-label", HTMLElement).textContent = game.practice ? "Try again" : hasRematch(game) ? "Next game" : "Rematch";

  find("terms", HTMLElement).textContent = rulesInWords(game);
  const rulebook = [game.description, game.aim, game.outcomes && `Outcomes: ${game.outcomes}.`, game.seed && `The seed of the dice is ${game.seed}.`];
  find("rulebook", HTMLElement).textContent = rulebook.filter(Boolean).join(" ");
  find("no-coach", HTMLElement).hidden = !game.no_coach;
  find("no-coach-reason", HTMLElement).textContent = game.no_coach ? explain(game.no_coach) : "";
  showNotes(find("game-notes", HTMLElement), game.notes);
  for (const [id, other] of Object.entries({ previous: game.previous, "real-game": game.practice?.game })) {
    Object.assign(find(id, HTMLAnchorElement), { hidden: !other, href: link({ game: other ?? undefined }) });
  }
  recordNote.textContent = "";
  find("unsaved", HTMLElement).hidden = !game.unsaved;
  find("pace-field", HTMLElement).hidden = game.players.every(({ human }) => human);
}

/**
 * Shows an earlier position, and the choice that was made in it.
 * @param {Game} earlier
 * @param {number} moves How many the whole game has.
 * @param {Coaching} coaching
 */
export function showEarlier(earlier, moves, { last, measure }) {
  showTurn(earlier);
  find("whose", HTMLElement).textContent = `After move ${earlier.moves} of ${moves}`;
  find("why", HTMLElement).textContent = last?.reason ?? "";
  showDropped("");
  const verdict = last?.severity ? `${withArticle(last.severity)} that cost ${amount(measure, last.cost)}` : "the best play";
  find("story", HTMLElement).textContent = last ? `${last.name} ${last.action === "roll" ? "rolled" : "held"} here: ${verdict}.` : story(earlier);
}

/** Says why a press did nothing, or with no `reason` says nothing. @param {string} reason */
export function showDropped(reason) {
  // A new node, so that its animation plays for each press.
  find("dropped", HTMLElement).replaceChildren(reason && html("span", {}, reason));
}

/** Says what a downloaded record leaves out. @param {Game} game */
export function showRecordNote(game) {
  const wins = bySeat(game).map((index) => `${game.players[index].name} ${game.players[index].wins}`);
  const note = `The record holds this game only. The wins of the series (${wins.join(", ")}) are not in it, and count from 0 where it is opened.`;
  recordNote.textContent = game.previous ? note : "";
  recordNote.scrollIntoView({ block: "nearest" });
}

export function isTableInView() {
  const { top, bottom } = total.getBoundingClientRect();
  return top > -1 && bottom < innerHeight + 1;
}

/** Scrolls to the scores and the stage or, if they do not fit, to as much as does around the turn total. */
export function revealTable() {
  scrollTo(0, 0);
  for (const part of [stage, total]) part.scrollIntoView({ block: "nearest" });
}
