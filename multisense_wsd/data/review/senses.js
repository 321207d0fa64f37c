// The list of words, each with its senses and the controls that change them.

const EXAMPLES_SHOWN = 2;

function languagesOf(sense) {
  return [...new Set(sense.translations.map((translation) => translation.language))];
}

/** What a sense is called: its title, or else its leading translations, its substitutes or its cues. */
function senseLabel(sense) {
  const leading = (language) => sense.translations.find((translation) => translation.language === language).text;
  const translations = languagesOf(sense).map(leading).join(" / ");
  const substitutes = sense.substitutes.length ? `Like ${sense.substitutes.join(", ")}` : "";
  const cues = sense.cues.slice(0, 3).join(", ") || "no particular words";
  return sense.title || translations || substitutes || `With ${cues}`;
}

function translationLines(sense) {
  return languagesOf(sense).map((language) => {
    const translations = sense.translations.filter((translation) => translation.language === language);
    const shown = translations.map(({ text, count }) =>
      element("span", {}, term(text, language), count && element("span", { className: "minor" }, `\u00a0${count}`)),
    );
    return element(
      "p",
      {},
      element("span", { className: "minor" }, `${languageName(language)}: `),
      joined(shown, ", "),
    );
  });
}

function senseFacts(sense) {
  const borrowed = sense.borrowed
    ? `, ${Math.min(sense.borrowed, sense.count)} of them from outside the catalogue`
    : "";
  const cues = sense.cues.map((cue) => term(cue, DATA.source));
  return element(
    "p",
    { className: "minor" },
    `Seen in ${counted(sense.count, "context")}${borrowed}.`,
    sense.is_confounded && " It may be only one shop's way of writing.",
    cues.length && [" Often with ", ...joined(cues, ", "), "."],
  );
}

function examplesPart(sense) {
  const rest = sense.examples.slice(EXAMPLES_SHOWN);
  const more = () => element("div", {}, rest.map(sideBySide));
  const first = sense.examples.slice(0, EXAMPLES_SHOWN).map(sideBySide);
  return [...first, rest.length && disclosure(counted(rest.length, "more example"), more)];
}

/** A labelled control with a button that acts on it. */
function actionForm(label, control, action, act) {
  const onsubmit = (event) => {
    event.preventDefault();
    act();
  };
  const submit = element("button", { type: "submit" }, action);
  return element(
    "form",
    { className: "fields", autocomplete: "off", onsubmit },
    element("label", {}, label, control),
    submit,
  );
}

function selectOf(labels) {
  return element(
    "select",
    {},
    labels.map((label) => element("option", {}, label)),
  );
}

/** The controls of one sense. `change` is called with a step and its description. */
function senseControls(sense, senses, change) {
  const label = senseLabel(sense);
  const others = senses.filter((other) => other !== sense);
  const separable = sense.translations.filter((translation) => translation.is_separable);
  const partner = selectOf(others.map(senseLabel));
  const translation = selectOf(separable.map(({ text }) => text));
  const title = element("input", { type: "text", dir: "auto", value: sense.title });
  title.oninput = () => title.setCustomValidity("");

  function merge() {
    const other = others[partner.selectedIndex];
    const inOrder = senses.filter((part) => part === sense || part === other);
    change(mergeStep(...inOrder), `Merged “${label}” with “${senseLabel(other)}”`);
  }
  function separate() {
    const chosen = separable[translation.selectedIndex];
    change(separateStep(sense, chosen), `Separated “${chosen.text}” from “${label}”`);
  }
  function rename() {
    const typed = title.value.trim();
    title.setCustomValidity(faultOfTitle(typed, sense, senses));
    if (title.reportValidity()) {
      change(renameStep(sense, typed), `Named “${label}” “${typed}”`);
    }
  }
  const drop = button("Drop this sense", () => change(dropStep(sense), `Dropped “${label}”`));
  return element(
    "div",
    {},
    others.length && actionForm("It means the same as", partner, "Merge", merge),
    separable.length && actionForm("This translation means something else", translation, "Separate", separate),
    actionForm("Its name", title, "Rename", rename),
    element("div", { className: "fields" }, drop),
  );
}

class SenseEditor {
  constructor(inventory) {
    this.words = inventory.words;
    this.changes = new Changes(inventory);
    this.form = byId("sense-filters");
    this.articles = new Map(); // of the words that are drawn
    this.list = new GrowingList(byId("words"), (word) => this.draw(word));
    onFilter(this.form, () => {
      this.filter();
      showFirstResult(byId("senses-results"));
    });
    byId("download-corrections").onclick = () => this.download();
    onWorkElsewhere(() => this.redrawAfter(() => this.changes.reread()));
    if (this.words.every((word) => word.senses.length < 2)) {
      this.form.elements.show.value = "all";
    }
  }

  /** A search looks through all words, whatever their number of senses. */
  matches(word, search, show) {
    const isChanged = this.changes.of(word).length > 0;
    if (show === "changed" && !isChanged) {
      return false;
    }
    if (!search) {
      return show !== "several" || word.senses.length > 1 || isChanged;
    }
    const texts = word.senses.flatMap((sense) => [sense.title, ...sense.translations.map(({ text }) => text)]);
    return folded([word.word, ...texts].join(" ")).includes(search);
  }

  filter() {
    const search = folded(this.form.elements.search.value).trim();
    const words = this.words.filter((word) => this.matches(word, search, this.form.elements.show.value));
    const isExact = (word) => Number(folded(word.word) === search);
    this.show(words.sort((first, second) => isExact(second) - isExact(first)));
  }

  showOnly(name) {
    const word = this.words.find((candidate) => candidate.word === name);
    this.show(word ? [word] : []);
    this.articles.get(word)?.focus({ preventScroll: true });
    byId("senses-results").scrollIntoView();
  }

  show(words) {
    this.articles.clear();
    this.list.show(words);
    byId("words-shown").textContent = `${words.length.toLocaleString("en")} of ${counted(this.words.length, "word")}`;
  }

  draw(word) {
    const changes = this.changes.of(word);
    const steps = changes.map(({ step }) => step);
    const senses = sensesAfter(word, steps);
    const change = (step, description) =>
      this.edit(word, description, (all) => [...all, { word: word.name, step, description }]);
    const sections = senses.map((sense) =>
      element(
        "section",
        { className: "sense" },
        element("h4", {}, term(senseLabel(sense))),
        translationLines(sense),
        senseFacts(sense),
        examplesPart(sense),
        disclosure("Change this sense", () => senseControls(sense, senses, change)),
      ),
    );
    const count = senses.length ? counted(senses.length, "sense") : "No sense is left, so it will not be checked";
    const heading = element("h3", {}, term(word.word, DATA.source));
    const header = element("header", {}, heading, element("span", { className: "minor" }, count));
    const properties = { className: "word", tabIndex: -1, ariaLabel: word.word };
    const article = element("article", properties, header, this.changesPart(word, changes), sections);
    this.articles.set(word, article);
    return article;
  }

  changesPart(word, changes) {
    if (changes.length === 0) {
      return [];
    }
    const items = changes.map(({ description }) => element("li", {}, description));
    const withoutLast = (all) => {
      const last = all.findLastIndex((change) => change.word === word.name);
      return all.filter((_, index) => index !== last);
    };
    const takeBack = () => this.edit(word, `Took back a change of ${word.word}`, withoutLast);
    return [element("ol", { className: "changes" }, items), button("Take back the last change", takeBack)];
  }

  /** Do something to the changes, and draw again the words that it has touched. */
  redrawAfter(action) {
    const changesOf = (word) => JSON.stringify(this.changes.of(word));
    const before = new Map([...this.articles.keys()].map((word) => [word, changesOf(word)]));
    action();
    for (const [word, changes] of before) {
      if (changesOf(word) !== changes) {
        this.articles.get(word).replaceWith(this.draw(word));
      }
    }
  }

  /** Replace the list of all changes by what `edited` makes of it. Undoing that puts back those of this word. */
  edit(word, description, edited) {
    const before = this.changes.of(word);
    const apply = (changes) => {
      this.redrawAfter(() => this.changes.replace(changes));
      this.articles.get(word)?.focus();
    };
    apply(edited(this.changes.all));
    did(description, () => apply([...this.changes.all.filter((change) => change.word !== word.name), ...before]));
  }

  download() {
    download("corrections.yml", "application/yaml", this.changes.fileText());
    say(`Downloaded the corrections, with ${counted(this.changes.all.length, "new change")}.`);
  }
}
