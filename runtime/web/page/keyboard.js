// Keys by their place on the keyboard, and text in the player's own layout.

/** Keys that stay the browser's: reload, full screen and the developer's tools. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

/**
 * @param {(input: object | string) => void} send
 * @param {() => void} toggleFullScreen
 */
export function listenToKeyboard(send, toggleFullScreen) {
  addEventListener("keydown", (event) => {
    if (BROWSER_KEYS.includes(event.code) || event.metaKey || event.target instanceof HTMLButtonElement) return;
    // Arrows and space would scroll the page around the game's frame. Ctrl+R and zooming are left to the browser.
    if (!(event.ctrlKey && /^[r0+=-]$/.test(event.key))) event.preventDefault();
    if (event.altKey && event.code === "Enter") {
      if (!event.repeat) toggleFullScreen();
      return;
    }
    send({ key: [event.code, true] });
    // Keys that write nothing have names, such as "Shift". Windows reports AltGr as Ctrl and Alt.
    const writes = [...event.key].length === 1 && (!event.ctrlKey || event.getModifierState("AltGraph"));
    if (writes) send({ text: event.key });
  });
  // macOS sends no release for keys that were let go while Command was down.
  addEventListener("keyup", (event) => send(event.key === "Meta" ? "focus_lost" : { key: [event.code, false] }));
  addEventListener("blur", () => send("focus_lost"));
}
