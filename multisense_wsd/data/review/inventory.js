// The changes that a reviewer makes to a word's senses, as steps of a corrections file.
//
// A step is what `fit` will read, such as {merge: [["jacka", "rock"]]}. The page shows the senses by replaying the steps.
// A sense has `names`, by which the steps know it: one at first, and more once it has been merged.

/** A name that is an id changes when the sense is renamed. */
function idOf(word, title) {
  return `${word.word}.${title}`.toLowerCase();
}

function sameTranslation(first, second) {
  return first.language === second.language && first.text === second.text;
}

// Making steps

/**
 * `fit` splits a translation off if it is renamed and does not lead its sense, and we cannot know which part of a merged
 * sense leads. So the step merges the parts again.
 */
function renameStep(sense, title) {
  const merge = sense.names.length > 1 ? { merge: [sense.names] } : {};
  return { ...merge, rename: { [sense.names[0]]: title } };
}

/** A title that one of them has is kept. */
function mergeStep(first, second) {
  const names = [...first.names, ...second.names];
  const title = first.title || second.title;
  return { merge: [names], ...(title ? { rename: { [names[0]]: title } } : {}) };
}

function separateStep(sense, translation) {
  return { apart: [[translation.name, sense.names[0]]] };
}

function dropStep(sense) {
  return { drop: sense.names };
}

// Replaying them

function senseNamed(senses, name) {
  return senses.find((sense) => sense.names.includes(name));
}

/** The tuples that have a translation leave as a new sense. Another translation in them may stay behind as well. */
function withSeparated(senses, name) {
  const isNamed = (translation) => translation.name === name;
  const showsIt = (example) => example.slice(1).some((quote) => quote.term.toLowerCase() === name);
  const translations = senses.flatMap((sense) => sense.translations.filter(isNamed));
  if (translations.length === 0) {
    return senses;
  }
  const goesAlong = (translation) => !isNamed(translation) && translation.tuples.some((names) => names.includes(name));
  const stays = (translation) =>
    !isNamed(translation) && (!translation.is_separable || translation.tuples.some((names) => !names.includes(name)));
  const fixed = (translation, count = translation.count) => ({ ...translation, count, is_separable: false });
  const count = translations.reduce((sum, translation) => sum + translation.count, 0);
  const companions = senses.flatMap((sense) => sense.translations.filter(goesAlong));
  const separated = {
    names: [name],
    title: "",
    translations: [fixed(translations[0], count), ...companions.map((companion) => fixed(companion, 0))],
    count,
    borrowed: 0,
    cues: [],
    substitutes: [],
    examples: senses.flatMap((sense) => sense.examples.filter(showsIt)),
  };
  const rest = senses.map((sense) => ({
    ...sense,
    count: Math.max(sense.count - (sense.translations.find(isNamed)?.count ?? 0), 1),
    translations: sense.translations.filter(stays).map((left) => (goesAlong(left) ? fixed(left) : left)),
    examples: sense.examples.filter((example) => !showsIt(example)),
  }));
  return [...rest, separated];
}

/** The merged sense stands where the commoner one stood. It has that one's id, so the other's id names nothing any more. */
function withMerged(senses, names) {
  const parts = senses.filter((sense) => sense.names.some((name) => names.includes(name)));
  if (parts.length < 2) {
    return senses;
  }
  const translations = [];
  for (const translation of parts.flatMap((part) => part.translations)) {
    const known = translations.find((other) => sameTranslation(other, translation));
    if (known) {
      known.count += translation.count;
      known.tuples = [...known.tuples, ...translation.tuples];
    } else {
      translations.push({ ...translation });
    }
  }
  const total = (field) => parts.reduce((sum, part) => sum + part[field], 0);
  const byTranslation = parts.filter((part) => !part.is_named_by_id);
  const merged = {
    ...parts[0],
    names: byTranslation.length ? byTranslation.flatMap((part) => part.names) : parts[0].names,
    is_named_by_id: byTranslation.length === 0,
    translations,
    count: total("count"),
    borrowed: total("borrowed"),
    is_confounded: false,
    cues: [...new Set(parts.flatMap((part) => part.cues))],
    substitutes: [...new Set(parts.flatMap((part) => part.substitutes))],
    examples: parts.flatMap((part) => part.examples),
  };
  return senses
    .filter((sense) => sense === parts[0] || !parts.includes(sense))
    .map((sense) => (sense === parts[0] ? merged : sense));
}

function withTitle(word, senses, name, title) {
  return senses.map((sense) => {
    if (!sense.names.includes(name)) {
      return sense;
    }
    return { ...sense, title, names: sense.is_named_by_id ? [idOf(word, title)] : sense.names };
  });
}

/** The senses after one step. A name that fits no sense is passed over, as `fit` does. */
function afterStep(word, senses, step) {
  for (const [name] of step.apart ?? []) {
    senses = withSeparated(senses, name);
  }
  for (const names of step.merge ?? []) {
    senses = withMerged(senses, names);
  }
  for (const [name, title] of Object.entries(step.rename ?? {})) {
    const survivor = [name, ...(step.merge?.flat() ?? [])].find((part) => senseNamed(senses, part));
    senses = withTitle(word, senses, survivor, title);
  }
  return senses.filter((sense) => !sense.names.some((name) => step.drop?.includes(name)));
}

function sensesAfter(word, steps) {
  const learned = word.senses.map((sense) => ({ ...sense, names: [sense.name] }));
  return steps.reduce((senses, step) => afterStep(word, senses, step), learned);
}

/** Why a sense cannot have a title, or "" if it can. */
function faultOfTitle(title, sense, senses) {
  if (!/\p{L}/u.test(title)) {
    return "A name needs a letter in it.";
  }
  const isTaken = senses.some((other) => other !== sense && other.title.toLowerCase() === title.toLowerCase());
  return isTaken ? "Another sense of this word has that name." : "";
}
