// The console itself, in WebAssembly. `Command` in host.rs lists what it can be asked.

/** A running copy of polywob.wasm. */
export class Core {
  #module;

  /** @param {Uint8Array} wasm */
  static async create(wasm) {
    const core = new Core();
    core.#module = await globalThis.createPolywob({ wasmBinary: wasm });
    return core;
  }

  /**
   * Sends a command and gives the answer, or throws the console's message.
   * @param {object} command
   * @param {Uint8Array} [bytes]
   */
  ask(command, bytes = new Uint8Array()) {
    const line = new TextEncoder().encode(`${JSON.stringify(command)}\n`);
    const address = this.#module._polywob_reserve(line.length + bytes.length);
    // Each call may grow the memory, which replaces HEAPU8.
    this.#module.HEAPU8.set(line, address);
    this.#module.HEAPU8.set(bytes, address + line.length);
    const start = this.#module._polywob_answer();
    const text = this.view([start, this.#module.HEAPU8.indexOf(0, start) - start]);
    const answer = JSON.parse(new TextDecoder().decode(text));
    if (answer?.error) throw new Error(answer.error);
    return answer;
  }

  /**
   * The bytes that an answer points to. They last until the next command.
   * @param {[number, number]} span
   */
  view([address, length]) {
    return this.#module.HEAPU8.subarray(address, address + length);
  }
}
