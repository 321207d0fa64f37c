// The list of findings: its filters, its progress, deciding many at once, and its files.

const ANY = "*";
const SHOW_LABELS = new Map([
  ["round", "This round"],
  ["undecided", "Undecided"],
  ["fine", "Fine"],
  ["mistake", "Mistakes"],
  ["earlier", "Accepted earlier"],
]);
const KIND_LABELS = new Map([
  ["forbidden", "Forbidden word"],
  ["wrong-sense", "Unlikely sense"],
  ["unseen-translation", "New translation"],
]);

/** The distinct values, with their labels, in the order of the labels. */
function menuOf(values, labelOf) {
  const entries = [...new Set(values)].map((value) => [value, labelOf(value)]);
  entries.sort((first, second) => first[1].localeCompare(second[1]));
  return new Map([[ANY, "All"], ...entries]);
}

class Review {
  constructor(findings) {
    this.cards = findings.cards.map((card, number) => ({ ...card, number }));
    const keys = this.cards.flatMap((card) => card.places.map((place) => place.key));
    this.decisions = new Decisions(findings.earlier, keys);
    this.form = byId("filters");
    this.views = new Map(); // of the cards that are drawn
    this.list = new GrowingList(byId("cards"), (card) => this.draw(card));
    this.makeMenus();
    this.listen();
    this.filter();
  }

  listen() {
    onFilter(this.form, () => {
      this.filter();
      showFirstResult(byId("findings-results"));
    });
    byId("all-fine").onclick = () => this.decideShown("fine");
    byId("all-mistakes").onclick = () => this.decideShown("mistake");
    byId("all-undecided").onclick = () => this.decideShown("undecided");
    byId("download-decisions").onclick = () => this.downloadDecisions();
    byId("download-mistakes").onclick = () => this.downloadMistakes();
    byId("load-decisions").onclick = () => byId("decisions-file").click();
    byId("decisions-file").onchange = (event) => this.load(event.target);
    onWorkElsewhere(() => {
      this.decisions.reread();
      this.refresh();
    });
  }

  draw(card) {
    const view = new CardView(card, this);
    this.views.set(card, view);
    return view.article;
  }

  // Filtering

  makeMenus() {
    const valuesOf = (name) => this.cards.map((card) => card[name]);
    this.menus = {
      show: SHOW_LABELS,
      word: menuOf(valuesOf("word"), (word) => word),
      language: menuOf(valuesOf("language"), languageName),
      kind: menuOf(valuesOf("kind"), (kind) => KIND_LABELS.get(kind)),
    };
    for (const [name, labels] of Object.entries(this.menus)) {
      this.form.elements[name].append(...[...labels.keys()].map((value) => element("option", { value })));
    }
  }

  verdictOf(card) {
    return this.decisions.ofCard(card).decision;
  }

  /** A card that an earlier round accepted is no part of this one, unless that has been taken back. */
  isInRound(card) {
    return !card.is_quiet || this.verdictOf(card) !== "fine";
  }

  /** The entries of one menu that a card comes under. */
  entriesFor(card, menu) {
    if (menu !== "show") {
      return [ANY, card[menu]];
    }
    return this.isInRound(card) ? ["round", this.verdictOf(card)] : ["earlier"];
  }

  /** All that a search looks through. It is put together at the first search. */
  searchedText(card) {
    if (card.searched === undefined) {
      const texts = new Set(card.places.flatMap((place) => [place.source.text, place.translation.text]));
      const names = card.places.map(placeName);
      const parts = [card.word, card.expected, ...names, ...[...texts].map((text) => DATA.findings.texts[text])];
      card.searched = folded(parts.join(" "));
    }
    return card.searched;
  }

  /** The cards that pass the search and all the menus, or all but one. */
  matching(ignoredMenu = "") {
    const words = folded(this.form.elements.search.value).split(" ").filter(Boolean);
    const menus = Object.keys(this.menus).filter((menu) => menu !== ignoredMenu);
    const chosen = menus.map((menu) => [menu, this.form.elements[menu].value]);
    return this.cards.filter(
      (card) =>
        chosen.every(([menu, value]) => this.entriesFor(card, menu).includes(value)) &&
        words.every((word) => this.searchedText(card).includes(word)),
    );
  }

  /** Each entry says how many cards it would show, given the other filters. */
  countMenus() {
    for (const [menu, labels] of Object.entries(this.menus)) {
      const counts = new Map();
      for (const entry of this.matching(menu).flatMap((card) => this.entriesFor(card, menu))) {
        counts.set(entry, (counts.get(entry) ?? 0) + 1);
      }
      for (const option of this.form.elements[menu].options) {
        option.textContent = `${labels.get(option.value)} (${(counts.get(option.value) ?? 0).toLocaleString("en")})`;
      }
    }
  }

  /** Only a change of filter changes the list. A card that has just been decided stays where it is. */
  filter() {
    this.shown = this.matching();
    this.views.clear();
    this.list.show(this.shown);
    const findings = this.shown.reduce((sum, card) => sum + card.places.length, 0);
    const repeats = findings > this.shown.length ? `, for ${counted(findings, "finding")}` : "";
    const nothing = this.cards.some((card) => this.isInRound(card)) ? "No card matches" : "Nothing to review";
    byId("shown").textContent = findings ? counted(this.shown.length, "card") + repeats : nothing;
    this.refresh([]);
  }

  // Showing the state of the work

  refresh(cards = this.views.keys()) {
    for (const card of cards) {
      this.views.get(card)?.refresh();
    }
    this.countMenus();
    const open = this.changedBy("fine").length;
    const decided = this.shown.length - open;
    this.label("all-fine", `Mark ${open.toLocaleString("en")} undecided as fine`, open);
    this.label("all-mistakes", "as mistakes", open);
    this.label("all-undecided", `Clear ${decided.toLocaleString("en")} decided`, decided);
    byId("all-mistakes").ariaLabel = `Mark ${open.toLocaleString("en")} undecided as mistakes`;
    this.showProgress();
  }

  label(id, text, count) {
    byId(id).textContent = text;
    byId(id).disabled = count === 0;
  }

  showProgress() {
    const verdicts = this.cards.filter((card) => this.isInRound(card)).map((card) => this.verdictOf(card));
    const decided = verdicts.filter((verdict) => verdict !== "undecided").length;
    const mistakes = verdicts.filter((verdict) => verdict === "mistake").length;
    const share = `${decided.toLocaleString("en")} of ${counted(verdicts.length, "card")} decided`;
    byId("progress-text").textContent = `${share}, ${counted(mistakes, "mistake")}`;
    Object.assign(byId("progress"), { max: verdicts.length || 1, value: decided });
  }

  /** Move the focus to the next card, or with -1 to the previous one. */
  step(article, direction) {
    if (direction > 0 && !article.nextElementSibling) {
      this.list.grow();
    }
    const target = (direction > 0 ? article.nextElementSibling : article.previousElementSibling) ?? article;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "nearest" });
  }

  // Deciding

  /** Show some new decisions, and make them undoable. `replaced` are those that they took the place of. */
  record(description, cards, replaced) {
    this.refresh(cards);
    did(description, () => {
      this.decisions.make(replaced);
      this.refresh();
      if (cards.length === 1) {
        this.views.get(cards[0])?.article.focus();
      }
    });
  }

  decide(card, verdict, correction) {
    const replaced = this.decisions.make(decisionsForCard(card, verdict, correction));
    this.record(`${VERDICT_LABELS[verdict]}: ${card.translation[1]}`, [card], replaced);
  }

  /** Every letter is kept as it is typed. All that is typed in one visit to a field is undone together. */
  correct(card, correction, continuesTyping) {
    const replaced = this.decisions.make(decisionsForCard(card, "mistake", correction));
    if (continuesTyping) {
      this.views.get(card).refresh();
    } else {
      this.record(`Corrected: ${card.translation[1]}`, [card], replaced);
    }
  }

  /** Deciding all that is shown leaves alone what has been decided, and clearing it leaves the rest. */
  changedBy(verdict) {
    const clears = verdict === "undecided";
    return this.shown.filter((card) => (this.verdictOf(card) !== "undecided") === clears);
  }

  decideShown(verdict) {
    const cards = this.changedBy(verdict);
    const decisions = cards.flatMap((card) => decisionsForCard(card, verdict));
    const isOpen = ({ key }) => verdict === "undecided" || this.decisions.of(key).decision === "undecided";
    const replaced = this.decisions.make(decisions.filter(isOpen));
    this.record(`${VERDICT_LABELS[verdict]}: ${counted(cards.length, "card")}`, cards, replaced);
  }

  // Files

  downloadDecisions() {
    this.decisions.reread();
    const decisions = this.decisions.all();
    download("decisions.jsonl", "application/jsonl", decisionLines(decisions));
    say(`Downloaded ${counted(decisions.length, "decision")}.`);
  }

  downloadMistakes() {
    const rows = sheetRows(this.cards, this.decisions);
    if (rows.length === 0) {
      say("No finding is marked as a mistake.");
      return;
    }
    download("mistakes.csv", "text/csv", csvText([SHEET_HEADER, ...rows]));
    say(`Downloaded ${counted(rows.length, "corrected text")}.`);
  }

  /** A file adds to the work. Where both have decided a finding, the later decision counts. */
  async load(input) {
    const [file] = input.files;
    let inFile;
    try {
      inFile = decisionsInFile(await file.text());
    } catch (error) {
      say(`Nothing was loaded from ${file.name}. ${error.message}`, true);
      return;
    } finally {
      input.value = ""; // so that the same file can be chosen again
    }
    const news = inFile.filter((decision) => this.decisions.isNews(decision));
    const overruled = inFile.filter(
      (decision) => !this.decisions.isNews(decision) && this.decisions.of(decision.key).decision !== decision.decision,
    );
    const later = overruled.length ? ` ${counted(overruled.length, "later decision")} here stayed.` : "";
    this.record(`Loaded ${counted(news.length, "new decision")}.${later}`, this.cards, this.decisions.take(news));
  }
}
