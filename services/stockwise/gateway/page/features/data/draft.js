// The answers that an import has, with those that the admin has picked on the page and not yet sent.

export class Draft {
  #picked = new Map();
  #options = {};
  onChange = () => {};

  constructor(sent) {
    this.sent = sent;
  }

  /** `about` names the question or the column, so that a second pick replaces the first. Null takes it back. */
  pick(about, answers) {
    answers ? this.#picked.set(about, answers) : this.#picked.delete(about);
    this.onChange();
  }

  option(name) {
    return this.sent.findLast((answers) => name in answers)?.[name] ?? "";
  }

  setOption(name, value) {
    if ((value || "") === this.option(name)) delete this.#options[name];
    else this.#options[name] = value;
    this.onChange();
  }

  get isChanged() {
    return this.#picked.size + Object.keys(this.#options).length > 0;
  }

  /** A later answer cannot blank an earlier one, so a changed option is taken out of those. */
  get answers() {
    const only = (answers, keeps) => Object.fromEntries(Object.entries(answers).filter(keeps));
    const earlier = this.sent.map((answers) => only(answers, ([name]) => !(name in this.#options)));
    return [...earlier, ...this.#picked.values(), only(this.#options, ([, value]) => value)].filter((answers) => Object.keys(answers).length);
  }
}
