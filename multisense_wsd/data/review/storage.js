// What the browser keeps between visits. Later releases must go on reading these items:
//
//   decision:KEY    one decision, as in the file of decisions
//   keys:PLACE      the keys of all that was decided or loaded on any page at this place
//   steps:EDITION   the changes to the senses of one model
//   edition:PLACE   the edition whose senses were last changed at this place

const STORAGE_PREFIX = "multisense-wsd:";

/** A page that is made again at the same path, for a file of the same name, is the next round of the same review. */
const PLACE = JSON.stringify([location.pathname, DATA.name]);

/** A browser may refuse storage, or have no room left. The work then lives only as long as the page. */
let hasUnkeptWork = false;

function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_PREFIX + name));
  } catch {
    byId("storage-warning").hidden = false;
    return null;
  }
}

function keep(name, value) {
  try {
    localStorage.setItem(STORAGE_PREFIX + name, JSON.stringify(value));
  } catch {
    byId("storage-warning").hidden = false;
    hasUnkeptWork = true;
  }
}

/** Call a function when another tab has kept something, or when this page is brought back from the browser's history. */
function onWorkElsewhere(reread) {
  let timer;
  addEventListener("storage", () => {
    clearTimeout(timer); // deciding a thousand findings is a thousand events
    timer = setTimeout(reread, 50);
  });
  addEventListener("pageshow", (event) => event.persisted && reread());
}

addEventListener("beforeunload", (event) => {
  if (hasUnkeptWork) {
    event.preventDefault();
  }
});
