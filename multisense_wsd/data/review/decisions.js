// What has been decided about each finding, by its key.
//
// A decision may come from the file that `check --accepted` read, from this browser, or from a file that is loaded.
// The latest counts. Taking a decision back is a decision too, "undecided", so that an older one cannot return.

class Decisions {
  /** `earlier` are the decisions that `check` was given, and `keysOnPage` those of the findings. */
  constructor(earlier, keysOnPage) {
    this.byKey = new Map(earlier.map((decision) => [decision.key, decision]));
    this.keysOnPage = keysOnPage;
    this.reread();
  }

  /** Take in what the browser has kept, also about findings that are no longer on the page. */
  reread() {
    const keys = new Set([...this.byKey.keys(), ...this.keysOnPage, ...(recall(`keys:${PLACE}`) ?? [])]);
    for (const key of keys) {
      const kept = recall(`decision:${key}`);
      if (kept && this.isNews(kept)) {
        this.byKey.set(key, kept);
      }
    }
  }

  /** Whether a decision is later than the one that we have. One without a time is the oldest. */
  isNews(decision) {
    const known = this.byKey.get(decision.key);
    return !known || (decision.time ?? "") > (known.time ?? "");
  }

  of(key) {
    return this.byKey.get(key) ?? { key, decision: "undecided" };
  }

  all() {
    return [...this.byKey.values()];
  }

  /** Keep some decisions with the times that they have. Returns those that they replace. */
  take(decisions) {
    const replaced = decisions.map(({ key }) => this.of(key));
    const keysHere = new Set(recall(`keys:${PLACE}`));
    for (const decision of decisions) {
      this.byKey.set(decision.key, decision);
      keep(`decision:${decision.key}`, decision);
      keysHere.add(decision.key);
    }
    keep(`keys:${PLACE}`, [...keysHere]);
    return replaced;
  }

  /** Make some decisions now. Each is later than the one that it replaces, even if a colleague's clock ran fast. */
  make(decisions) {
    const now = Date.now();
    const timed = decisions.map((decision) => {
      const replacedAt = Date.parse(this.of(decision.key).time) || 0;
      return { ...decision, time: new Date(Math.max(now, replacedAt + 1)).toISOString() };
    });
    return this.take(timed);
  }

  /** What all of a card's findings have in common. If they differ, the card is undecided, and is marked as mixed. */
  ofCard(card) {
    const decisions = card.places.map((place) => this.of(place.key));
    const isMixed = decisions.some(({ decision }) => decision !== decisions[0].decision);
    return isMixed ? { decision: "undecided", isMixed } : decisions[0];
  }
}

/** The same verdict for each of a card's findings. A mistake has a correction, which is {old, new}. */
function decisionsForCard(card, verdict, correction = suggestedCorrection(card)) {
  const byKey = new Map();
  for (const place of card.places) {
    const about = `${placeName(place)}: ${card.source[1]} = ${card.translation[1]}`;
    byKey.set(place.key, { key: place.key, decision: verdict, ...(verdict === "mistake" ? correction : {}), about });
  }
  return [...byKey.values()];
}

function suggestedCorrection(card) {
  return { old: card.translation[1], new: card.suggestion };
}

function placeName(place) {
  return [place.id || `row ${place.row}`, place.field].filter(Boolean).join(", ");
}
