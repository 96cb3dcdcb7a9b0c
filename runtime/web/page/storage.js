// Saves and settings, in the browser's storage for this site.

const SETTINGS = "polywob/settings";

/** Keeps one cart's save by its id, so that a new upload of the game finds it. */
export class Storage {
  #key;
  #onFailure;

  /**
   * @param {string} id
   * @param {(message: string) => void} onFailure
   */
  constructor(id, onFailure) {
    this.#key = `polywob/saves/${id}`;
    this.#onFailure = onFailure;
  }

  readSave() {
    return this.#attempt((store) => store.getItem(this.#key));
  }

  /** @param {string} text */
  writeSave(text) {
    this.#attempt((store) => store.setItem(this.#key, text));
  }

  /** Moves a save that cannot be read to a name of its own. */
  setSaveAside() {
    this.#attempt((store) => {
      const key = this.#key;
      // Should there be no room for the copy, new saves go elsewhere and the old one stays.
      this.#key = `${key}/newer`;
      store.setItem(`${key}/unreadable-${Date.now()}`, store.getItem(key));
      store.removeItem(key);
      this.#key = key;
    });
  }

  readSettings() {
    return this.#attempt((store) => store.getItem(SETTINGS));
  }

  /** @param {string} text */
  writeSettings(text) {
    this.#attempt((store) => store.setItem(SETTINGS, text));
  }

  #attempt(action) {
    try {
      // Where storage is blocked, even naming it throws.
      return action(localStorage);
    } catch (error) {
      const cause =
        error.name === "QuotaExceededError" ? "storage for this site is full" : "the browser blocks storage";
      this.#onFailure(`This game cannot save: ${cause}.`);
      return null;
    }
  }
}
