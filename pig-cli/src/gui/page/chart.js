// The chart of the chance of winning, move by move.

/** @import { Decision, Game, Review } from "./types.js" */
import { html, set, svg } from "./dom.js";
import { bySeat } from "./seats.js";
import { count, decisionInWords, percent } from "./words.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 140, 34, 8];
/** The room for each number, in the row above the chart. */
const BADGE = 18;

/**
 * @param {Game} game
 * @param {Review} review
 * @param {Decision[]} numbered The mistakes that have a number in the list below, in its order.
 */
export function chart(game, review, numbered) {
  const [subject] = bySeat(game);
  const { name } = game.players[subject];
  const chances = review.chances.map((chance) => (subject === 0 ? chance : 1 - chance));
  const moves = chances.length - 1;
  /** @param {number} move */
  const x = (move) => LEFT + ((WIDTH - LEFT - MARGIN) * move) / Math.max(1, moves);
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
  // No wider than a move, so that no mark hides the next.
  const width = Math.min(4, x(1) - x(0));
  const marks = review.mistakes.map((mistake) => {
    const shape = svg("rect", { x: x(mistake.move) - width / 2, y: y(chances[mistake.move]) - 4, width, height: 8, rx: width / 2 });
    return mark(game, mistake, "mistake", shape);
  });
  const inOrder = [...numbered].sort((a, b) => a.move - b.move);
  const badges = spread(inOrder.map(({ move }) => x(move))).map((place, index) => {
    const mistake = inOrder[index];
    const leader = svg("path", { d: `M${place} -4L${x(mistake.move)} ${MARGIN}V${y(chances[mistake.move])}` });
    const number = svg("text", { x: place, y: 3.2 - BADGE / 2 }, String(numbered.indexOf(mistake) + 1));
    return mark(game, mistake, "badge", leader, svg("circle", { cx: place, cy: -BADGE / 2, r: BADGE / 2 - 1 }), number);
  });

  const summary = `${name}’s chance over ${count(moves, "move")}`;
  const range = `from ${percent(chances[0])} to ${percent(chances[moves])}`;
  const cursor = svg("line", { class: "cursor", y1: y(0), y2: y(1), visibility: "hidden" });
  const caption = html("figcaption", { class: "muted" }, summary);
  const picture = svg(
    "svg",
    { viewBox: `0 ${-BADGE} ${WIDTH} ${HEIGHT + BADGE}`, role: "img", "aria-label": `${summary}, ${range}` },
    ...[...grid, ...areas, svg("polyline", { class: "curve", points: curve }), cursor, ...badges, ...marks],
  );
  picture.addEventListener("pointermove", ({ clientX }) => {
    const box = picture.getBoundingClientRect();
    const share = (((clientX - box.left) / box.width) * WIDTH - x(0)) / (WIDTH - LEFT - MARGIN);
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
 * Moves ascending places apart, until each has room for a number.
 * @param {number[]} wanted
 */
function spread(wanted) {
  let last = -Infinity;
  return wanted.map((place, index) => {
    const furthest = WIDTH - MARGIN - BADGE * (wanted.length - 1 - index);
    return (last = Math.min(furthest, Math.max(place, last + BADGE)));
  });
}

/**
 * @param {Game} game
 * @param {Decision} mistake
 * @param {string} kind
 * @param {...SVGElement} shapes
 */
function mark(game, mistake, kind, ...shapes) {
  const { name, seat } = game.players[mistake.player];
  const note = svg("title", {}, `${name} ${decisionInWords(mistake)}, costing ${percent(mistake.cost, 2)}`);
  return svg("g", { class: kind, "data-seat": seat }, note, ...shapes);
}
