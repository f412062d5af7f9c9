// The chart of the chance of winning, move by move.

/** @import { Decision, Game, Review } from "./types.js" */
import { html, set, svg } from "./dom.js";
import { bySeat } from "./seats.js";
import { decisionInWords, percent } from "./words.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 150, 34, 8];

/**
 * @param {Game} game
 * @param {Review} review
 * @param {Decision[]} numbered The mistakes that are listed below the chart.
 */
export function chart(game, review, numbered) {
  const [hero] = bySeat(game);
  const { name } = game.players[hero];
  const chances = review.chances.map((chance) => (hero === 0 ? chance : 1 - chance));
  const moves = chances.length - 1;
  /** @param {number} move */
  const x = (move) => LEFT + ((WIDTH - LEFT - MARGIN) * move) / moves;
  /** @param {number} chance */
  const y = (chance) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const curve = chances.map((chance, move) => `${x(move).toFixed(1)},${y(chance).toFixed(1)}`).join(" ");

  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("line", { class: "grid", x1: x(0), x2: x(moves), y1: y(chance), y2: y(chance) }),
    svg("text", { x: LEFT - 5, y: y(chance) + 3, "text-anchor": "end" }, `${chance * 100}%`),
  ]);
  // A nested picture clips, so each half of the area takes the colour of whoever leads there.
  const areas = [0, 1].map((seat) => {
    const top = (seat * HEIGHT) / 2;
    const area = svg("polygon", { class: "area", "data-seat": seat, points: `${x(0)},${y(0.5)} ${curve} ${x(moves)},${y(0.5)}` });
    return svg("svg", { y: top, width: WIDTH, height: HEIGHT / 2, viewBox: `0 ${top} ${WIDTH} ${HEIGHT / 2}` }, area);
  });
  const marks = review.mistakes
    .toSorted((a, b) => a.cost - b.cost)
    .map((mistake) => mark(game, mistake, numbered.indexOf(mistake) + 1, x(mistake.move), y(chances[mistake.move])));

  const summary = `${name}’s chance over ${moves} moves`;
  const range = `from ${percent(chances[0])} to ${percent(chances[moves])}`;
  const cursor = svg("line", { class: "cursor", y1: y(0), y2: y(1), visibility: "hidden" });
  const caption = html("figcaption", { class: "muted" }, summary);
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${summary}, ${range}` },
    ...[...grid, ...areas, svg("polyline", { class: "curve", points: curve }), cursor, ...marks],
  );
  picture.addEventListener("pointermove", ({ clientX }) => {
    const box = picture.getBoundingClientRect();
    const share = (((clientX - box.left) / box.width) * WIDTH - x(0)) / (x(moves) - x(0));
    const move = Math.round(moves * Math.min(1, Math.max(0, share)));
    set(cursor, { x1: x(move), x2: x(move), visibility: "visible" });
    caption.textContent = `After move ${move}: ${percent(chances[move])} for ${name}`;
  });
  picture.addEventListener("pointerleave", () => {
    set(cursor, { visibility: "hidden" });
    caption.textContent = summary;
  });
  return html("figure", { class: "chart" }, caption, picture);
}

/**
 * @param {Game} game
 * @param {Decision} mistake
 * @param {number} number Its number in the list, or 0.
 * @param {number} x
 * @param {number} y
 */
function mark(game, mistake, number, x, y) {
  const { name, seat } = game.players[mistake.player];
  return svg(
    "g",
    { class: "mistake", "data-seat": seat, transform: `translate(${x} ${y})` },
    svg("title", {}, `${name} ${decisionInWords(mistake)}, costing ${percent(mistake.cost, 2)}`),
    svg("circle", { r: number ? 7.5 : 3.5 }),
    number ? svg("text", { y: 3.2 }, String(number)) : "",
  );
}
