// A list of strategies, with a box for any other.

/** @import { Options } from "./types.js" */
import { html } from "./dom.js";

const OTHER = "other";

/**
 * @param {Options} options
 * @param {string} name What the request calls it.
 * @param {string} strategy The one to start with.
 * @param {HTMLOptionElement[]} extras Choices that are not strategies.
 */
export function strategyField({ opponents, levels }, name, strategy, extras = []) {
  const computers = opponents.map((opponent) => new Option(opponent.strategy, opponent.strategy));
  const kind = html(
    "select",
    {},
    ...extras,
    html("optgroup", { label: "A computer, by level" }, ...levels.map((level) => new Option(level, level))),
    html("optgroup", { label: "A computer, by strategy" }, ...computers, new Option("Another strategy…", OTHER)),
  );
  const custom = html("input", { class: "custom", required: true, placeholder: "hold:23", autocapitalize: "off", autocomplete: "off", spellcheck: false });
  const hint = html("p", { class: "muted" });

  const describe = () => {
    const isOther = kind.value === OTHER;
    // The name goes with the value that counts, so that a refusal marks that field.
    [kind.name, custom.name] = isOther ? ["", name] : [name, ""];
    custom.hidden = !isOther;
    const rank = levels.indexOf(kind.value) + 1;
    hint.textContent = isOther
      ? "Such as hold:23, rolls:5, random:0.8 or the formula turn < 20 + (opponent - score) / 4."
      : rank
        ? `Level ${rank} of ${levels.length}.`
        : (opponents.find((opponent) => opponent.strategy === kind.value)?.description ?? "");
    hint.hidden = !hint.textContent;
  };
  const isListed = [...kind.options].some(({ value }) => value === strategy);
  [kind.value, custom.value] = isListed ? [strategy, ""] : [OTHER, strategy];
  kind.addEventListener("change", describe);
  describe();
  return { kind, custom, hint };
}
