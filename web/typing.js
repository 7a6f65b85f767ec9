// Keys and text. A hidden field has the focus, since dead keys and on-screen keyboards need one.

// The field is never empty, or an on-screen keyboard would not tell of Backspace.
const FILLER = " ".repeat(8);

// How far the keyboard stays below what is being typed, in CSS pixels.
const KEYBOARD_MARGIN = 8;

// Returns the on-screen keyboard.
function listenToKeys(field, canvas, send) {
  const press = (key) => send({ Key: { key, code: "", ctrl: false, alt: false, shift: false, repeat: false } });
  let told, isRepeat = false;
  const empty = () => {
    field.value = told = FILLER;
    field.setSelectionRange(FILLER.length, FILLER.length);
  };
  // An on-screen keyboard rewrites its last word as it goes, so the game gets the difference.
  const tell = () => {
    const [before, after] = [[...told], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    told = field.value;
    before.slice(same).forEach(() => press("Backspace"));
    for (const text of after.slice(same)) {
      if (text === "\n") press("Enter");
      else send({ Text: { text, repeat: isRepeat } });
    }
    isRepeat = false;
  };
  field.addEventListener("input", ({ isComposing }) => {
    // A dead key shows its accent first. Taking that back would be a Backspace, and so an undo.
    if (isComposing && field.inputMode === "none") return;
    tell();
    if (!isComposing) empty();
  });
  field.addEventListener("compositionend", () => (tell(), empty()));

  // The game slides up as far as the keyboard would hide the field.
  let fieldBottom = 0;
  const isUp = () => field.inputMode === "text";
  const slide = () => {
    const { height, offsetTop, scale } = visualViewport;
    const hidden = isUp() && scale === 1 ? Math.max(0, fieldBottom + KEYBOARD_MARGIN - height - offsetTop) : 0;
    canvas.style.top = `${-Math.ceil(hidden)}px`;
  };
  visualViewport.addEventListener("resize", slide);
  visualViewport.addEventListener("scroll", slide);

  const focus = (inputMode) => {
    // A keyboard comes only when a field gains the focus.
    if (inputMode === "text" || field.inputMode !== inputMode) field.blur();
    field.inputMode = inputMode;
    field.focus({ preventScroll: true });
    slide();
  };
  addEventListener("keydown", (event) => {
    if (document.activeElement !== field) focus("none");
    if (event.isComposing || event.keyCode === 229) return;
    const { key, code, shiftKey: shift, repeat } = event;
    const isAltGr = event.getModifierState("AltGraph");
    const [ctrl, alt] = [(event.ctrlKey || event.metaKey) && !isAltGr, event.altKey && !isAltGr];
    isRepeat = repeat;
    if (send({ Key: { key, code, ctrl, alt, shift, repeat } }).includes("KeepKey")) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    send({ Paste: event.clipboardData.getData("text/plain") });
  });

  let isTouched = false;
  canvas.addEventListener("pointerdown", ({ pointerType }) => (isTouched = pointerType !== "mouse"));
  // This comes before the game hears of the tap, and perhaps asks for the keyboard again.
  addEventListener("pointerup", () => focus("none"), { capture: true });
  empty();
  focus("none");
  const show = (bottom) => {
    fieldBottom = bottom;
    if (isTouched) focus("text");
  };
  return { show, isUp };
}
