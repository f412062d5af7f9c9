// The fields that say which game is meant. There is one set, which moves to the view that is shown.

/** @import { Options, Variant } from "./types.js" */
import * as api from "./api.js";
import { drawDice } from "./dice.js";
import { find, html } from "./dom.js";
import { showNotes } from "./errors.js";
import { isSame, remember, typed } from "./fields.js";
import { fillFromFile } from "./files.js";
import { title } from "./words.js";

const group = find("rules", HTMLElement);
const goal = find("goal", HTMLInputElement);
const sides = find("sides", HTMLInputElement);
const bust = find("bust", HTMLInputElement);
const doubles = find("doubles", HTMLInputElement);
const table = find("table", HTMLTextAreaElement);

export const chosenRules = () => typed(group);

/** @param {string} place The id of the element that is to hold the fields. */
export function moveRulesTo(place) {
  find(place, HTMLElement).append(group);
}

/** @param {Options} options */
export function buildRules(options) {
  const { setup } = options;
  const variants = [...options.variants, options.custom];
  find("variants", HTMLElement).append(...variants.map((variant, index) => tile(variant, index, variant.rules === setup.rules)));

  // A blank field means the variant's own value, so a choice of variant has nothing to overwrite.
  const usual = variants.find(({ rules }) => rules === setup.rules);
  if (setup.goal !== usual?.goal) goal.value = String(setup.goal);
  if (usual?.takes.sides && setup.sides !== usual.sides) sides.value = String(setup.sides);
  bust.value = setup.bust?.join(", ") ?? "";
  doubles.checked = setup.must_roll_doubles ?? false;
  table.value = setup.table ?? table.value;

  fillFromFile(find("table-file", HTMLInputElement), options.limits.text, table);
  group.addEventListener("change", () => offer(variants.find(({ rules }) => rules === chosenRules().rules) ?? variants[0]));
  find("table-help", HTMLElement).textContent = options.custom.description;
  remember(group, options);
  for (const event of ["input", "change"]) group.addEventListener(event, describe);
  describe();
}

let isDescribing = false;

/** Says what the rules are as they are typed. Of rules that would be refused it says nothing. */
async function describe() {
  if (isDescribing) return;
  isDescribing = true;
  const asked = chosenRules();
  const answer = await api.rules(asked).catch(() => null);
  isDescribing = false;
  if (!isSame(asked, chosenRules())) return describe();
  find("variant-description", HTMLElement).textContent = answer?.description ?? "";
  showNotes(find("rules-notes", HTMLElement), answer?.notes ?? []);
}

/**
 * @param {Variant} variant
 * @param {number} index
 * @param {boolean} isChosen
 */
function tile(variant, index, isChosen) {
  const radio = html("input", { type: "radio", name: "rules", value: variant.rules });
  radio.checked = isChosen;
  const picture = html("span", { class: "dice" });
  drawDice(picture, variant, Array.from({ length: variant.dice }, (_, die) => variant.sides - die * index));
  return html("label", {}, radio, html("span", { class: "tile" }, picture, variant.takes.table ? "Your own" : title(variant.rules)));
}

/** @param {Variant} variant */
function offer({ takes, ...usual }) {
  goal.placeholder = String(usual.goal);
  sides.placeholder = takes.table ? "" : String(usual.sides);
  sides.disabled = !takes.sides;
  bust.disabled = !takes.bust;
  doubles.disabled = !takes.must_roll_doubles;
  table.disabled = !takes.table;
  find("table-fields", HTMLElement).hidden = !takes.table;
}
