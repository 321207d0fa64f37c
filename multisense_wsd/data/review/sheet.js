// The sheet of mistakes: each text that is wrong, as it is and as it should be.

const SHEET_HEADER = ["id", "field", "language", "old text", "new text", "row", "note"];

/** A span of one of the data's texts, as [before, word, after]. Python counts characters, and not UTF-16 units. */
function partsOf(span) {
  const characters = [...DATA.findings.texts[span.text]];
  const pieces = [characters.slice(0, span.start), characters.slice(span.start, span.end), characters.slice(span.end)];
  return pieces.map((piece) => piece.join(""));
}

/** A pattern for some words as the page shows them. The text may have other spaces between them. */
function patternOf(words) {
  const escaped = words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(escaped.replace(/\s+/g, "(?:\\s|&nbsp;)+"), "iuy");
}

/**
 * The edit that a correction makes in a text, as {start, end, text}.
 * The old words must include the marked one, so that no other use of them is changed. If they do not, there is no edit.
 */
function editFor([before, word, after], correction) {
  const old = (correction.old ?? "").trim();
  const text = (correction.new ?? "").trim();
  if (!old || !text) {
    return null;
  }
  const pattern = patternOf(old);
  const earliest = Math.max(before.length - 2 * old.length, 0);
  for (let start = before.length; start >= earliest; start--) {
    pattern.lastIndex = start;
    if (pattern.test(before + word + after) && pattern.lastIndex >= before.length + word.length) {
      return { start, end: pattern.lastIndex, text };
    }
  }
  return null;
}

/** One cell after all its mistakes are corrected, and a note of those that a person must correct. */
function correctedCell(mistakes) {
  const oldText = DATA.findings.texts[mistakes[0].place.cell.text];
  const edits = [];
  const byHand = [];
  for (const { place, decision } of mistakes) {
    const edit = editFor(partsOf(place.cell), decision);
    const clash = edit && edits.find((other) => other.start < edit.end && edit.start < other.end);
    if (edit && !clash) {
      edits.push(edit);
    } else if (!edit || clash.start !== edit.start || clash.end !== edit.end || clash.text !== edit.text) {
      const old = decision.old || partsOf(place.translation)[1];
      byHand.push(decision.new ? `Replace “${old}” with “${decision.new}” by hand.` : `Correct “${old}” by hand.`);
    }
  }
  let newText = oldText;
  for (const edit of edits.sort((first, second) => second.start - first.start)) {
    newText = newText.slice(0, edit.start) + edit.text + newText.slice(edit.end);
  }
  return { oldText, newText, note: byHand.join(" ") };
}

/** A row for each cell that has a mistake, in the order of the checked file. */
function sheetRows(cards, decisions) {
  const byCell = new Map();
  for (const card of cards) {
    for (const place of card.places) {
      const decision = decisions.of(place.key);
      if (decision.decision === "mistake") {
        const cell = JSON.stringify([place.row, place.id, place.field, card.language, place.cell.text]);
        byCell.set(cell, [...(byCell.get(cell) ?? []), { place, decision, language: card.language }]);
      }
    }
  }
  const cells = [...byCell.values()].sort((first, second) => first[0].place.row - second[0].place.row);
  return cells.map((mistakes) => {
    const { place, language } = mistakes[0];
    const { oldText, newText, note } = correctedCell(mistakes);
    return [place.id, place.field, language, oldText, newText, place.row, note];
  });
}
