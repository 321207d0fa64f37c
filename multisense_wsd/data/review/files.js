// The files that leave the page: the decisions as JSON Lines, and tables as CSV.

const VERDICTS = ["fine", "mistake", "undecided"];
const KEY = /\bf-[0-9a-f]{12}\b/gi;
const FROM_THE_PAGE = /"decision"\s*:|^\W*""decision""/;

function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A line for each decision, by key, so that two rounds are easy to compare. Empty fields are left out. */
function decisionLines(decisions) {
  const sorted = [...decisions].sort((first, second) => (first.key < second.key ? -1 : 1));
  const lines = sorted.map(({ decision, key, old, new: replacement, time, about }) => {
    const fields = Object.entries({ decision, key, old, new: replacement, time, about });
    return JSON.stringify(Object.fromEntries(fields.filter(([, value]) => value)));
  });
  return lines.map((line) => line + "\n").join("");
}

function decisionInLine(line, number) {
  try {
    const given = JSON.parse(line);
    const decision = given.decision.trim().toLowerCase();
    const [key] = given.key.toLowerCase().match(KEY);
    const text = (name) => String(given[name] ?? "");
    if (VERDICTS.includes(decision)) {
      return { key, decision, old: text("old"), new: text("new"), time: text("time"), about: text("about") };
    }
  } catch {
    // The error below names the line.
  }
  throw new Error(`Line ${number} is not a whole decision.`);
}

/** The last decision about each key in a file, as `check --accepted` reads it. A key on any other line is fine. */
function decisionsInFile(text) {
  const decisions = new Map();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim().startsWith("#")) {
      continue;
    }
    if (FROM_THE_PAGE.test(line)) {
      const decision = decisionInLine(line, index + 1);
      decisions.set(decision.key, decision);
      continue;
    }
    for (const key of line.toLowerCase().match(KEY) ?? []) {
      decisions.set(key, { key, decision: "fine" });
    }
  }
  if (decisions.size === 0) {
    throw new Error("The file holds no decisions.");
  }
  return [...decisions.values()];
}

/** A cell that a spreadsheet would take for a formula gets an apostrophe, as in our other CSV files. */
function csvCell(value) {
  const text = String(value);
  const safe = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return `"${safe.replaceAll('"', '""')}"`;
}

/** The byte order mark tells Excel that this is UTF-8. */
function csvText(rows) {
  return "\ufeff" + rows.map((row) => row.map(csvCell).join(",") + "\r\n").join("");
}
