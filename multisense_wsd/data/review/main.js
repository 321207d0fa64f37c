// Starting the page, and moving between its two parts.
//
// The address says what is shown: #findings, #senses, or #senses/WORD. So the browser's Back button works.

const review = DATA.findings && new Review(DATA.findings);
const senseEditor = new SenseEditor(DATA.inventory);

/** Where the reviewer left the findings: how far she had scrolled, and the link that she followed. */
let departure = { scroll: 0, link: null };

function showPart(name) {
  for (const view of document.querySelectorAll(".view")) {
    view.hidden = view.id !== `${name}-view`;
  }
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
}

function followAddress() {
  const [part, word] = location.hash.slice(1).split("/");
  if (review && part !== "senses") {
    showPart("findings");
    scrollTo(0, departure.scroll);
    // The browser moves the focus itself once the address has changed, so ours must come after that.
    setTimeout(() => departure.link?.focus({ preventScroll: true }));
    return;
  }
  showPart("senses");
  byId("back").hidden = !word || !review;
  if (word) {
    senseEditor.showOnly(decodeURIComponent(word));
  } else {
    senseEditor.filter();
  }
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#senses']");
  if (link && review && !byId("findings-view").hidden) {
    departure = { scroll: scrollY, link: link.closest("article") ? link : null };
  }
});
byId("back").onclick = () => (location.hash = "findings");
byId("progress").hidden = !review;
history.scrollRestoration = "manual";
addEventListener("hashchange", followAddress);
followAddress();
