// The card of one finding and its repeats.

const VERDICT_LABELS = { fine: "Fine", mistake: "Mistake", undecided: "Undecided" };
const PLACES_NAMED = 3;

function headline(card) {
  const word = term(card.source[1], DATA.source);
  const found = term(card.translation[1], card.language);
  const expected = card.expected && term(card.expected, card.language);
  const leads = {
    "wrong-sense": ", but the text suggests ",
    "unseen-translation": ", but the usual word is ",
    forbidden: ", which is forbidden" + (expected ? ". The text suggests " : ""),
  };
  return [word, " is ", found, leads[card.kind], expected];
}

function reasons(card) {
  const score = card.explanation[0].toUpperCase() + card.explanation.slice(1) + ".";
  const cues = card.cues.map((cue) => term(cue, DATA.source));
  return cues.length ? [score, " The clues are ", ...joined(cues, ", "), "."] : [score];
}

/** One place, with all of both its texts. */
function fullTexts(card, place) {
  const quotes = [
    { language: DATA.source, excerpt: partsOf(place.source) },
    { language: card.language, excerpt: partsOf(place.translation) },
  ];
  const name = element("b", {}, term(placeName(place)), place.id && ` (row ${place.row})`);
  return element("li", {}, name, sideBySide(quotes));
}

function placesPart(card) {
  const count = card.places.length;
  const names = [...new Set(card.places.map(placeName))];
  const named = joined(
    names.slice(0, PLACES_NAMED).map((name) => term(name)),
    "; ",
  );
  const others = names.length > PLACES_NAMED && ` and ${names.length - PLACES_NAMED} more`;
  const summary = [count === 1 ? "Full text of " : `Full texts of ${count} places: `, ...named, others];
  return disclosure(summary, () => {
    const list = element("ul", { className: "places" });
    const holder = element("div", {}, list);
    new GrowingList(list, (place) => fullTexts(card, place)).show(card.places);
    return holder;
  });
}

/** How the translation reads after a correction, or why it cannot be made. */
function preview(card, correction) {
  if (!correction.new?.trim()) {
    return element("p", { className: "warning" }, "Type the right words, or the sheet will ask the shop for them.");
  }
  const edit = editFor(card.translation, correction);
  if (!edit) {
    const advice = "The words to replace must be in the text, and must include the marked one.";
    return element("p", { className: "warning" }, advice);
  }
  const text = card.translation.join("");
  const corrected = markedText([text.slice(0, edit.start), edit.text, text.slice(edit.end)], card.language);
  const byHand = card.places.filter((place) => !editFor(partsOf(place.cell), correction)).length;
  const note = `The sheet will ask for ${counted(byHand, "place")} to be corrected by hand, as the text or markup differs there.`;
  return element("div", {}, corrected, byHand && element("p", { className: "warning" }, note));
}

class CardView {
  /** `review` has the decisions, and is told of new ones. */
  constructor(card, review) {
    this.card = card;
    this.review = review;
    this.radios = VERDICTS.map((verdict) => this.radio(verdict));
    this.oldWords = this.field("old");
    this.newWords = this.field("new");
    this.preview = element("div", { className: "preview" });
    this.mixedNote = element("p", { className: "warning" }, "Its places have been decided differently so far.");
    this.correction = this.correctionPart();
    this.article = this.whole();
    this.refresh();
  }

  radio(verdict) {
    const properties = { type: "radio", name: `card-${this.card.number}`, value: verdict, autocomplete: "off" };
    return element("input", { ...properties, onchange: () => this.decide(verdict) });
  }

  field(name) {
    const properties = { type: "text", name, autocomplete: "off", autocapitalize: "none" };
    const input = element("input", { ...properties, ...writtenIn(this.card.language) });
    input.addEventListener("focus", () => (this.isBeingTyped = false));
    input.addEventListener("input", () => {
      this.review.correct(this.card, this.typed(), this.isBeingTyped);
      this.isBeingTyped = true;
    });
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) {
        this.review.step(this.article, 1);
      }
    });
    return input;
  }

  typed() {
    return { old: this.oldWords.value, new: this.newWords.value };
  }

  correctionPart() {
    const fields = [element("label", {}, "Replace", this.oldWords), element("label", {}, "with", this.newWords)];
    return element("div", {}, element("div", { className: "fields" }, fields), this.preview);
  }

  whole() {
    const card = this.card;
    const heading = element("h3", { id: `card-${card.number}` }, headline(card));
    const address = `#senses/${encodeURIComponent(card.word)}`;
    const link = element("a", { href: address }, "Senses of ", term(card.word, DATA.source));
    const labels = this.radios.map((radio) =>
      element("label", { className: "choice" }, radio, VERDICT_LABELS[radio.value]),
    );
    const choices = element("div", { className: "choices", role: "radiogroup" }, labels);
    choices.setAttribute("aria-labelledby", heading.id);
    const article = element(
      "article",
      { className: "finding", tabIndex: -1, onkeydown: (event) => this.shortcut(event) },
      element("header", {}, heading, link),
      element("p", { className: "minor" }, reasons(card)),
      sideBySide([
        { language: DATA.source, excerpt: card.source },
        { language: card.language, excerpt: card.translation },
      ]),
      this.mixedNote,
      choices,
      this.correction,
      placesPart(card),
    );
    article.setAttribute("aria-labelledby", heading.id);
    return article;
  }

  /** A correction that was typed stays in its fields, so that a slip of the finger does not lose it. */
  decide(verdict) {
    this.review.decide(this.card, verdict, this.typed());
  }

  shortcut(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || takesTyping(event.target)) {
      return;
    }
    const key = event.key.toLowerCase();
    if (key === "f") {
      this.decide("fine");
      this.review.step(this.article, 1);
    } else if (key === "m") {
      this.decide("mistake");
      this.newWords.focus();
      this.newWords.select();
    } else if (key === "u") {
      this.decide("undecided");
    } else if (key === "j" || key === "k") {
      this.review.step(this.article, key === "j" ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Show what has been decided. */
  refresh() {
    const decision = this.review.decisions.ofCard(this.card);
    const isMistake = decision.decision === "mistake";
    this.article.dataset.decision = decision.decision;
    for (const radio of this.radios) {
      radio.checked = radio.value === decision.decision && !decision.isMixed;
    }
    this.mixedNote.hidden = !decision.isMixed;
    this.correction.hidden = !isMistake;
    if (isMistake || !this.oldWords.value) {
      const correction = isMistake ? decision : suggestedCorrection(this.card);
      this.oldWords.value = correction.old ?? "";
      this.newWords.value = correction.new ?? "";
    }
    if (isMistake) {
      this.preview.replaceChildren(preview(this.card, decision));
    }
  }
}
