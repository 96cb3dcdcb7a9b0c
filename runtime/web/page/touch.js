// A pad on the screen, which appears on phones and at the first touch.

/**
 * @param {HTMLElement} root
 * @param {(input: object | string) => void} send
 */
export function listenToTouch(root, send) {
  /** What each finger holds: the element, and the values that it gives. */
  const fingers = new Map();
  let sent = {};

  const show = () => {
    if (!root.hidden) return;
    root.hidden = false;
    document.body.classList.add("touching");
    send("connect touch");
  };
  if (matchMedia("(pointer: coarse)").matches) show();
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && show());

  const update = () => {
    const held = [...fingers.values()];
    const values = Object.assign({}, ...held.map((finger) => finger.values));
    for (const name of Object.keys({ ...sent, ...values })) {
      if ((values[name] ?? 0) !== (sent[name] ?? 0)) send(`${name} ${values[name] ?? 0}`);
    }
    sent = values;
    for (const element of root.querySelectorAll("[data-button], [data-stick]")) {
      element.classList.toggle(
        "held",
        held.some((finger) => finger.element === element),
      );
      for (const axis of ["x", "y"])
        element.style.setProperty(`--${axis}`, values[`${element.dataset.stick}_${axis}`] ?? 0);
    }
  };

  const press = (event) => {
    // A thumb keeps the stick that it landed on, but may slide from button to button.
    const first = fingers.get(event.pointerId)?.element ?? event.target;
    const element = first.dataset.stick ? first : document.elementFromPoint(event.clientX, event.clientY);
    const button = element?.dataset.button;
    const values = first.dataset.stick ? lean(first, event) : button ? { [button]: 1 } : {};
    fingers.set(event.pointerId, { element: first.dataset.stick || button ? element : root, values });
    update();
  };
  root.addEventListener("pointerdown", press);
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && press(event));
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => fingers.delete(event.pointerId) && update());
  }
}

/** The values of a stick under a finger. It leans fully at two thirds of its radius. */
function lean(stick, { clientX, clientY }) {
  const { left, top, width } = stick.getBoundingClientRect();
  const offset = [clientX - left - width / 2, top + width / 2 - clientY];
  const [x, y] = offset.map((along) => along / Math.max(Math.hypot(...offset), width / 3));
  return { [`${stick.dataset.stick}_x`]: x, [`${stick.dataset.stick}_y`]: y };
}
