// Keeping the reviewer's changes to the senses, and writing them as a corrections file.

/** Each change has a `word`, a `step` for the file, and a `description` for the reviewer. */
class Changes {
  constructor(inventory) {
    this.edition = inventory.edition;
    this.fitted = inventory.corrections ?? { lemmas: {}, splits: {}, senses: {} };
    this.fittedSteps = new Map(Object.entries(this.fitted.senses));
    this.all = [];
    this.reread();
  }

  reread() {
    this.all = recall(`steps:${this.edition}`) ?? this.carriedOver() ?? this.all;
  }

  /** After a refit, the changes from the page that was here before, but for those that the new model was fitted with. */
  carriedOver() {
    const before = recall(`steps:${recall(`edition:${PLACE}`)}`);
    const written = (step) => JSON.stringify(step).toLowerCase();
    const isFitted = ({ word, step }) => this.fittedSteps.get(word)?.map(written).includes(written(step));
    return before?.filter((change) => !isFitted(change));
  }

  replace(changes) {
    this.all = changes;
    keep(`steps:${this.edition}`, changes);
    keep(`edition:${PLACE}`, this.edition);
  }

  of(word) {
    return this.all.filter((change) => change.word === word.name);
  }

  /** The corrections that the model was fitted with, and then the new ones. */
  fileText() {
    const stepsByWord = new Map(this.fittedSteps);
    for (const { word, step } of this.all) {
      stepsByWord.set(word, [...(stepsByWord.get(word) ?? []), step]);
    }
    const lines = ["# Give this file to each `multisense-wsd fit --corrections`. A word's steps apply in order."];
    for (const section of ["lemmas", "splits"]) {
      if (Object.keys(this.fitted[section]).length) {
        lines.push(`${section}: ${yamlValue(this.fitted[section])}`);
      }
    }
    lines.push("senses:");
    for (const [word, steps] of stepsByWord) {
      lines.push(`  ${yamlValue(word)}:`, ...steps.map((step) => `    - ${yamlValue(step)}`));
    }
    return lines.join("\n") + "\n";
  }
}

/** A value on one line of YAML. All but plain words are quoted, and what YAML cannot hold is escaped. */
function yamlValue(value) {
  if (Array.isArray(value)) {
    return `[${value.map(yamlValue).join(", ")}]`;
  }
  if (typeof value === "object") {
    const entries = Object.entries(value).map(([key, inner]) => `${yamlValue(key)}: ${yamlValue(inner)}`);
    return `{${entries.join(", ")}}`;
  }
  if (/^\p{L}[\p{L}\p{N}+.-]*$/u.test(value)) {
    return value;
  }
  const escaped = (character) => "\\u" + character.charCodeAt(0).toString(16).padStart(4, "0");
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}
