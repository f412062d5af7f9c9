// The chart of the chance of winning or, alone, of the expected length of the game, move by move.

/** @import { Decision, Game, Review } from "./types.js" */
import { html, set, svg } from "./dom.js";
import { bySeat } from "./seats.js";
import { amount, count, decisionInWords, title } from "./words.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 140, 34, 8];
/** The room for each number, in the row above the chart. */
const BADGE = 18;

/** Puts the cursor of the chart on screen after so many moves. @type {(move: number) => void} */
export let moveCursor = () => {};

/**
 * @param {Game} game
 * @param {Review} review
 * @param {number} subject The player whose line is drawn, if one line tells all.
 * @param {Decision[]} numbered The mistakes that have a number in the list below, in its order.
 */
export function chart(game, { measure, values, mistakes }, subject, numbered) {
  const charted = values.length > 2 ? bySeat(game) : [subject];
  const line = values[subject];
  const moves = line.length - 1;
  const low = measure === "turns" ? Math.floor(line.reduce((a, b) => Math.min(a, b))) : 0;
  const high = measure === "turns" ? low + 2 * Math.ceil((line.reduce((a, b) => Math.max(a, b)) - low) / 2 || 1) : 1;
  /** @param {number} move */
  const x = (move) => LEFT + ((WIDTH - LEFT - MARGIN) * move) / Math.max(1, moves);
  /** @param {number} value */
  const y = (value) => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - value)) / (high - low);
  /** @param {number} index */
  const points = (index) => values[index].map((value, move) => `${x(move).toFixed(1)},${y(value).toFixed(1)}`).join(" ");

  const grid = [low, (low + high) / 2, high].flatMap((value) => [
    svg("line", { class: "grid", x1: x(0), x2: x(moves), y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 5, y: y(value) + 3, "text-anchor": "end" }, measure === "turns" ? `${value}` : `${value * 100}%`),
  ]);
  // Between two, each half of the area takes the colour of whoever leads there. A nested picture clips it.
  const areas = (values.length === 2 ? [subject, 1 - subject] : []).map((index, half) => {
    const top = (half * HEIGHT) / 2;
    const area = svg("polygon", { class: "area", "data-seat": game.players[index].seat, points: `${x(0)},${y(0.5)} ${points(subject)} ${x(moves)},${y(0.5)}` });
    return svg("svg", { y: top, width: WIDTH, height: HEIGHT / 2, viewBox: `0 ${top} ${WIDTH} ${HEIGHT / 2}` }, area);
  });
  const curves = charted.map((index) => svg("polyline", { class: "curve", points: points(index), ...(charted.length > 1 && { "data-seat": game.players[index].seat }) }));

  /** A mistake stands at the position in which it was made. @param {Decision} mistake */
  const at = ({ move, player }) => [x(move), y(values[charted.includes(player) ? player : subject][move])];
  /** @type {(mistake: Decision, kind: string, ...shapes: SVGElement[]) => SVGElement} */
  const mark = (mistake, kind, ...shapes) => {
    const note = `${title(mistake.severity ?? "")}: ${mistake.name} ${decisionInWords(game, mistake)}, costing ${amount(measure, mistake.cost)}`;
    return svg("g", { class: kind, "data-seat": game.players[mistake.player].seat, "data-move": mistake.move }, svg("title", {}, note), ...shapes);
  };
  // No wider than a move, so that no mark hides the next.
  const width = Math.min(4, x(1) - x(0));
  const marks = mistakes.map((mistake) => {
    const [[across, down], height] = [at(mistake), mistake.severity === "blunder" ? 14 : mistake.severity === "mistake" ? 9 : 5];
    return mark(mistake, "mistake", svg("rect", { x: across - width / 2, y: down - height / 2, width, height, rx: width / 2 }));
  });
  const inOrder = [...numbered].sort((a, b) => a.move - b.move);
  const badges = spread(inOrder.map((mistake) => at(mistake)[0])).map((place, index) => {
    const mistake = inOrder[index];
    const leader = svg("path", { d: `M${place} -4L${at(mistake)[0]} ${MARGIN}V${at(mistake)[1]}` });
    const number = svg("text", { x: place, y: 3.2 - BADGE / 2 }, String(numbered.indexOf(mistake) + 1));
    return mark(mistake, "badge", leader, svg("circle", { cx: place, cy: -BADGE / 2, r: BADGE / 2 - 1 }), number);
  });

  /** @param {number} move */
  const standing = (move) => charted.map((index) => `${amount(measure, values[index][move], 1)} for ${game.players[index].name}`).join(", ");
  const whose = charted.length > 1 ? "Each player" : game.players[subject].name;
  const summary = `${whose}’s ${measure === "turns" ? "expected turns in all" : "chance"} over ${count(moves, "move")}`;
  const range = `from ${standing(0)} to ${standing(moves)}`;
  const cursor = svg("line", { class: "cursor", y1: y(low), y2: y(high) });
  const caption = html("figcaption", { class: "muted" }, summary);
  const picture = svg(
    "svg",
    { viewBox: `0 ${-BADGE} ${WIDTH} ${HEIGHT + BADGE}`, role: "img", "aria-label": `${summary}, ${range}` },
    ...[...grid, ...areas, ...curves, cursor, ...badges, ...marks],
  );
  const slider = html("input", { type: "range", min: 0, max: moves, "aria-label": "Move", "--left": `${(100 * LEFT) / WIDTH}%`, "--right": `${(100 * MARGIN) / WIDTH}%` });
  const reading = html("p", { class: "muted" });
  const button = html("button", { class: "quiet", type: "button" }, "Show on the table");
  moveCursor = (move) => {
    slider.value = String(move);
    reading.textContent = `After move ${move}: ${standing(move)}`;
    set(slider, { "aria-valuetext": reading.textContent });
    set(cursor, { x1: x(move), x2: x(move) });
    set(button, { "data-move": move });
  };
  moveCursor(moves);
  slider.addEventListener("input", () => moveCursor(slider.valueAsNumber));
  /** @param {PointerEvent} event */
  const point = ({ clientX, pointerType }) => {
    const box = picture.getBoundingClientRect();
    const share = (((clientX - box.left) / box.width) * WIDTH - x(0)) / (WIDTH - LEFT - MARGIN);
    moveCursor(Math.round(moves * Math.min(1, Math.max(0, share))));
    // A mouse has read the values before it clicks. A finger reads them by touching, so it stays at the chart.
    set(picture, { "data-move": pointerType === "mouse" ? slider.value : "" });
  };
  picture.addEventListener("pointerdown", point);
  picture.addEventListener("pointermove", point);
  return html("figure", { class: "chart" }, caption, picture, slider, html("div", { class: "reading" }, reading, button));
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
