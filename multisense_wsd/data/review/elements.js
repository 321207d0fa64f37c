// The page's data, and the few ways in which it is put on the screen.
// All the scripts are joined into one, in the order that checking.page lists them.
"use strict";

const DATA = JSON.parse(document.getElementById("data").textContent);
const LANGUAGES = new Map(Object.entries(DATA.languages));

function byId(id) {
  return document.getElementById(id);
}

/** A new element. Strings among its children become text, and are never read as markup. */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

function button(label, onclick) {
  return element("button", { type: "button", onclick }, label);
}

/** A part that opens. Its content is made when it is first opened. */
function disclosure(summary, makeContent) {
  const details = element("details", {}, element("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(makeContent()), { once: true });
  return details;
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The items with a separator between each two. */
function joined(items, separator) {
  return items.flatMap((item, index) => (index ? [separator, item] : [item]));
}

/** A text as it is searched: in lower case, and without accents. */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").toLowerCase();
}

// Users' text

/** A sense that was chosen by its id has no language. */
function languageName(tag) {
  return LANGUAGES.get(tag)?.name ?? (tag || "Chosen sense");
}

function writtenIn(tag) {
  return { lang: tag, dir: LANGUAGES.get(tag)?.direction ?? "auto" };
}

/** A user's word within a sentence of ours. Its direction does not disturb the rest. */
function term(text, tag = "") {
  return element("bdi", { lang: tag }, text);
}

function markedText([before, word, after], tag) {
  return element("p", writtenIn(tag), before.trimStart(), element("mark", {}, word), after.trimEnd());
}

/** Texts side by side. Each quote has a language and an excerpt, which is [before, word, after]. */
function sideBySide(quotes) {
  const boxes = quotes.map(({ language, excerpt }) => {
    const name = element("span", { className: "minor" }, languageName(language));
    return element("div", {}, name, markedText(excerpt, language));
  });
  return element("div", { className: "texts" }, boxes);
}

/** Say what has just happened, on the screen and to a screen reader. */
function say(message, isError = false) {
  byId("message").textContent = message;
  byId("message").classList.toggle("error", isError);
}

// Long lists

/** A list that is drawn a batch at a time, as the reader nears its end. That keeps thousands of items quick. */
class GrowingList {
  static BATCH = 40;

  constructor(container, draw) {
    this.container = container;
    this.draw = draw;
    this.waiting = [];
    this.more = button("Show more", () => this.grow()[0]?.focus());
    this.more.className = "more";
    container.after(this.more);
    const growIfNear = (entries) => entries.at(-1).isIntersecting && this.grow();
    new IntersectionObserver(growIfNear, { rootMargin: "600px" }).observe(this.more);
  }

  show(items) {
    this.waiting = [...items];
    this.container.replaceChildren();
    this.grow();
  }

  /** Draw the next batch, and return its elements. */
  grow() {
    const drawn = this.waiting.splice(0, GrowingList.BATCH).map((item) => this.draw(item));
    this.container.append(...drawn);
    this.more.hidden = this.waiting.length === 0;
    return drawn;
  }
}

/** After a change of filter, bring the first result into sight if it has been scrolled past. */
function showFirstResult(results) {
  if (results.getBoundingClientRect().top < 0) {
    results.scrollIntoView();
  }
}

/** Call a function whenever a form of filters changes. Such a form is never sent. */
function onFilter(form, filter) {
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
}
