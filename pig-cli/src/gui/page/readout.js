// Reads a chart's values out below it, for a mouse, a finger or the arrow keys.

import { html, set } from "./dom.js";

const HINT = "Tap or point at the chart to read its values, or use the arrow keys.";

/**
 * Wraps a chart whose values are the titles of its marks. With `data-columns`, the marks are a grid, from the bottom row up.
 * @param {SVGElement} chart
 */
export function withReadout(chart) {
  const marks = [...chart.querySelectorAll("title")].flatMap((title) => title.parentElement ?? []);
  if (!marks.length) return html("div", {}, chart);
  const columns = Number(chart.dataset.columns ?? 0);
  const readout = html("p", { class: "readout muted", "aria-live": "polite" }, HINT);
  let current = -1;

  /** @param {number} index */
  const read = (index) => {
    if (!marks[index]) return;
    marks[current]?.classList.remove("read");
    marks[(current = index)].classList.add("read");
    readout.textContent = marks[index].textContent;
  };
  /** @param {PointerEvent} event */
  const point = ({ clientX, clientY }) => {
    const distances = marks.map((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, columns && y + height / 2 - clientY);
    });
    read(distances.indexOf(Math.min(...distances)));
  };
  chart.addEventListener("pointerdown", point);
  chart.addEventListener("pointermove", point);
  chart.addEventListener("keydown", (event) => {
    const row = columns || 1;
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, ArrowDown: current - row, ArrowUp: current + row, Home: 0, End: marks.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    read(current < 0 && event.key !== "End" ? 0 : next);
  });
  set(chart, { tabindex: 0, role: "application" });
  return html("div", {}, chart, readout);
}
