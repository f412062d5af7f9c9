// The data of a study, for a spreadsheet.

/**
 * Rows as CSV, in which no text can pass for a spreadsheet's formula.
 * @param {(string | number)[][]} rows
 */
export function csv(rows) {
  /** @param {string | number} value */
  const cell = (value) => {
    if (typeof value === "number") return String(value);
    const text = value.replace(/^(?=\s*[=+\-@])/, "'");
    return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}
