// The mouse, fingers and pens.

// How far a touchpad scrolls for one notch, in CSS pixels. A wheel's notch is at least as far.
const WHEEL_NOTCH = 50;

function listenToPointer(canvas, send) {
  const place = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height].map(Math.floor);
  };
  // The latest to come down. It takes over, so that a thumb which holds the tablet blocks nothing.
  let pressed = null;
  const listen = (type, touch, asMouse) =>
    canvas.addEventListener(type, (event) => {
      if (type === "pointerdown" && event.button === 0) {
        if (pressed !== null) send({ Touch: ["Cancel", 0, 0] });
        pressed = event.pointerId;
        canvas.setPointerCapture(pressed);
      }
      const isPressed = event.pointerId === pressed;
      if (isPressed && (touch === "Up" || touch === "Cancel")) pressed = null;
      const told = event.pointerType === "mouse" ? asMouse(isPressed, place(event)) : isPressed && { Touch: [touch, ...place(event)] };
      if (told) send(told);
    });
  listen("pointerdown", "Down", (isPressed, at) => isPressed && { Press: at });
  listen("pointermove", "Move", (isPressed, at) => (isPressed ? { Drag: at } : { Hover: at }));
  listen("pointerup", "Up", (isPressed) => isPressed && "Release");
  listen("pointercancel", "Cancel", (isPressed) => isPressed && "Release");
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send("Leave"));
  // These would take the focus from the hidden field, or offer to save the canvas.
  for (const type of ["mousedown", "contextmenu"]) canvas.addEventListener(type, (event) => event.preventDefault());

  let scrolled = [0, 0];
  const scroll = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const limit = (by) => Math.max(-WHEEL_NOTCH, Math.min(WHEEL_NOTCH, event.deltaMode ? by * WHEEL_NOTCH : by));
    const sums = [event.deltaX, event.deltaY].map((by, axis) => scrolled[axis] + limit(by));
    const notches = sums.map((sum) => Math.trunc(sum / WHEEL_NOTCH));
    scrolled = sums.map((sum) => sum % WHEEL_NOTCH);
    if (notches.some((count) => count)) send({ Wheel: notches });
  };
  canvas.addEventListener("wheel", scroll, { passive: false });
}
