// The turns of one conversation, kept over a reload. Questions go one at a time, since each may follow up the last.

import * as api from "./api.js";

const KEPT_TURNS = 40;

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Conversation {
  /** Set by the view that shows it. It is given the turn that changed, or nothing when all did. */
  onchange = () => {};
  #queue = Promise.resolve();

  constructor({ user, role, warehouses, owner }) {
    this.asker = JSON.stringify([user, role, warehouses, owner]);
    const kept = JSON.parse(sessionStorage.getItem("conversation"));
    const own = kept?.asker === this.asker;
    this.session = own ? kept.session : newKey();
    this.turns = own ? kept.turns : [];
    this.turns.filter((turn) => !turn.answer && (!turn.error || turn.wasCut)).forEach((turn) => this.send(turn));
  }

  /** A `form` is asked in place of the text, which then only says what was changed. */
  ask(text, form) {
    const turn = { key: newKey(), text, form };
    this.turns.push(turn);
    this.send(turn);
  }

  send(turn) {
    this.update(turn, { error: null, progress: null });
    this.#queue = this.#queue.then(async () => {
      if (!this.turns.includes(turn)) return;
      try {
        const question = { text: turn.text, form: turn.form, session_id: this.session };
        const answer = await api.ask(question, turn.key, (progress) => this.update(turn, { progress }));
        this.update(turn, { answer, answeredAt: Date.now() });
      } catch (error) {
        // Leaving the page cuts the connection too, so such a turn is taken up again after a reload.
        this.update(turn, { error: error.message, wasCut: error.status === 0 });
      }
    });
  }

  /** Shows an answer that was asked for elsewhere, such as in a chat client. */
  async open(id) {
    const turn = { key: newKey(), text: id };
    try {
      const { answer, steps } = await api.get(`questions/${encodeURIComponent(id)}`);
      if (!answer) return;
      Object.assign(turn, { answer, text: steps.find((step) => step.kind === "asked")?.detail.text ?? id });
    } catch (error) {
      Object.assign(turn, { error: error.message, opened: true });
    }
    this.turns.push(turn);
    this.update(turn, {});
  }

  update(turn, changes) {
    Object.assign(turn, changes);
    if (!this.turns.includes(turn)) return;
    this.#keep();
    this.onchange(turn);
  }

  clear() {
    this.session = newKey();
    this.turns = [];
    this.#keep();
    this.onchange();
  }

  #keep() {
    // When the browser's storage is full, the older half gives way.
    for (let count = KEPT_TURNS; count >= 1; count = Math.floor(count / 2)) {
      try {
        const kept = { asker: this.asker, session: this.session, turns: this.turns.slice(-count) };
        return sessionStorage.setItem("conversation", JSON.stringify(kept));
      } catch {
        continue;
      }
    }
  }
}
