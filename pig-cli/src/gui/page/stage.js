// The stage: whose turn it is, the dice, the turn total and what just happened.

/** @import { Game } from "./types.js" */
import { link } from "./address.js";
import { drawDice } from "./dice.js";
import { find, html, set } from "./dom.js";
import { showNotes } from "./errors.js";
import { hasRematch } from "./recent.js";
import { isLost, plural, rollInWords, rulesInWords, story } from "./words.js";

const tray = find("dice", HTMLElement);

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

/** @param {Game} game */
export function showStage(game) {
  const isOver = game.winner !== null;
  const player = game.players[game.winner ?? game.current];
  const isAlone = game.players.length === 1;
  const headline = isOver ? `${player.name} ${isAlone ? "made it" : "wins"}!` : `${player.name} to play`;
  const whose = find("whose", HTMLElement);
  whose.textContent = isAlone && !isOver ? `${headline} · turn ${player.turns + 1}` : headline;
  set(whose, { "data-seat": player.seat });

  const [total, noun] = !isOver ? [game.turn, ""] : isAlone ? [player.turns, "turn"] : [player.score, "point"];
  find("stage", HTMLElement).classList.toggle("over", isOver);
  find("total", HTMLElement).textContent = String(total);
  find("total-label", HTMLElement).textContent = isOver ? plural(total, noun) : "turn total";

  // A screen reader follows this line alone, so it also hears who is next.
  const spoken = html("span", { class: "spoken" }, ` ${headline}`);
  find("story", HTMLElement).replaceChildren(story(game), game.log.at(-1)?.end ? spoken : "");

  find("terms", HTMLElement).textContent = rulesInWords(game) + (game.seed ? ` · seed ${game.seed}` : "");
  find("rulebook", HTMLElement).textContent = [game.description, game.aim, game.outcomes && `Outcomes: ${game.outcomes}.`].filter(Boolean).join(" ");
  showNotes(find("game-notes", HTMLElement), game.notes);
  const previous = find("previous", HTMLAnchorElement);
  previous.hidden = !game.previous;
  previous.href = link({ game: game.previous ?? undefined });
  find("rematch", HTMLElement).textContent = hasRematch(game) ? "Next game" : "Rematch";
  find("unsaved", HTMLElement).hidden = !game.unsaved;
  find("pace-field", HTMLElement).hidden = game.players.every(({ human }) => human);
}
