// Starting the game, passing it events, and painting it. `src/web/protocol.rs` lists the messages.

// How often the screen's text is renewed for screen readers, in milliseconds.
const DESCRIBE_DELAY = 200;
// In CSS pixels: the side of a fingertip, and the least window of a desktop.
const FINGERTIP = 44;
const DESKTOP = [512, 384];
const PLAYER_KEY = "quadrille player";

// A browser may refuse its storage, and then a tab forgets its player.
function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

function showNotice(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  notice.hidden = false;
}

// A plus sign is a maze's robot, so it does not stand for a space here.
const readAddress = () => new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));

function linkTo(level) {
  // Mail and chat programs take a bracket or a full stop for the end of a link.
  const escape = (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return `${location.href.split("#")[0]}#level=${encodeURIComponent(level).replace(/[()!'*]|\.$/g, escape)}`;
}

function describe(canvas, { texts, controls }) {
  const element = (tag) => ([text, place]) => {
    const made = document.createElement(tag);
    made.textContent = text;
    made.dataset.place = place;
    return made;
  };
  // Controls are told apart, since one that shows only an icon is in no line of text.
  canvas.replaceChildren(...texts.map(element("p")), ...controls.map(element("li")));
}

async function runPage(script) {
  if (readAddress().has("licences")) {
    addEventListener("hashchange", () => location.reload());
    return showNotice(await unpack(document.getElementById("licences").textContent).text());
  }
  const canvas = document.querySelector("canvas");
  const context = canvas.getContext("2d", { alpha: false });
  const module = await WebAssembly.compile(await unpack(document.getElementById("program").textContent).arrayBuffer());
  const files = new PageFiles();
  const program = await instantiate(module, files, { putPixels: context.putImageData.bind(context) });

  let timer, frame, description, shownLang, hasStopped = false, ifStopped = "";
  // After a panic the module is in no state to be called again.
  const call = (...request) => {
    try {
      return hasStopped ? null : program.call(...request);
    } catch (error) {
      hasStopped = true;
      showNotice(ifStopped || String(error));
      throw error;
    }
  };
  // Returns the effects, having carried them out.
  const send = (event) => {
    const answer = JSON.parse(call("handle_event", toJson(event), performance.now()));
    if (!answer) return [];
    clearTimeout(timer);
    if (answer.deadline !== null) timer = setTimeout(send, Math.ceil(answer.deadline - performance.now()), "Tick");
    if (event !== "Describe") {
      frame ??= requestAnimationFrame(() => ((frame = null), call("paint")));
      description ??= setTimeout(() => ((description = null), send("Describe")), DESCRIBE_DELAY);
    }
    for (const effect of answer.effects) {
      const [name, detail] = typeof effect === "string" ? [effect] : Object.entries(effect)[0];
      effects[name]?.(detail);
    }
    return answer.effects;
  };
  const workers = new Workers(script, module, files, send);
  const keyboard = listenToKeys(document.getElementById("typing"), canvas, send);
  const forgetAddressLang = () => {
    setup.lang = null;
    history.replaceState(null, "", location.href.split("#")[0]);
  };
  const effects = {
    Tab({ title, lang, if_stopped, player }) {
      // The player has chosen another language, which a reload is to keep.
      if (shownLang && lang !== shownLang) forgetAddressLang();
      document.title = title;
      document.documentElement.lang = shownLang = lang;
      ifStopped = if_stopped;
      withTabStorage((storage) => storage.setItem(PLAYER_KEY, player));
    },
    Copy: (text) => copy(text, send),
    CopyLink: (level) => copy(linkTo(level), send),
    Paste: () => paste(send),
    Sound: playNotes,
    Keyboard: ({ field_bottom }) => keyboard.show(field_bottom / devicePixelRatio),
    Choose: receiveFiles(files, send),
    Download: (path) => files.download(path),
    FullScreen: (isOn) => setFullScreen(isOn, send),
    StartJob: (job) => workers.start(job),
    CancelJob: (id) => workers.cancel(id),
    Screen: (screen) => describe(canvas, screen),
  };

  const touchScreen = matchMedia("(pointer: coarse)");
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  const setup = {
    locales: navigator.languages,
    lang: readAddress().get("lang"),
    player: withTabStorage((storage) => storage.getItem(PLAYER_KEY)),
    seed: (high >>> 11) * 2 ** 32 + low,
    is_touched: touchScreen.matches,
    is_storage_blocked: !files.storage,
  };
  call("start_game", toJson(setup));

  // One pixel of the canvas is one of the screen, so that nothing is blurred.
  const resize = () => {
    const { clientWidth, clientHeight } = document.documentElement;
    // Some browsers make the window lower for their keyboard. The game stays as it is, and slides.
    if (keyboard.isUp() && clientWidth === Math.round(canvas.clientWidth)) return;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(1, Math.floor(side * devicePixelRatio)));
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
    const isForFingers = touchScreen.matches || clientWidth < DESKTOP[0] || clientHeight < DESKTOP[1];
    send({ Resize: { width, height, fingertip: isForFingers ? Math.ceil(FINGERTIP * devicePixelRatio) : null } });
    call("paint");
  };
  // Moving to a projector may change the density and not the size.
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => (resize(), watchDensity()), { once: true });
  const openLink = () => {
    const address = readAddress();
    if (!address.has("level")) return;
    send({ Link: { level: address.get("level"), puzzle: address.get("puzzle") } });
    // Or a reload would go back to it, from whatever is played by then.
    history.replaceState(null, "", setup.lang ? `#lang=${encodeURIComponent(setup.lang)}` : location.href.split("#")[0]);
  };
  resize();
  watchDensity();
  openLink();
  listenToPointer(canvas, send);
  addEventListener("resize", resize);
  touchScreen.addEventListener("change", resize);
  canvas.addEventListener("contextrestored", resize);
  addEventListener("hashchange", () => {
    const isOtherPage = readAddress().has("licences") || (readAddress().get("lang") ?? setup.lang) !== setup.lang;
    if (isOtherPage) location.reload();
    else openLink();
  });
  addEventListener("focus", () => send("Tick"));
  addEventListener("blur", () => send("Release"));
  addEventListener("pagehide", () => send("Hide"));
  addEventListener("beforeunload", (event) => {
    if (!send("Hide").includes("Unsaved")) return;
    event.preventDefault();
    // Chrome asks only for this before version 119.
    event.returnValue = true;
  });
  document.addEventListener("visibilitychange", () => send(document.hidden ? "Hide" : "Tick"));
  document.addEventListener("fullscreenchange", () => send({ FullScreen: Boolean(document.fullscreenElement) }));
  document.getElementById("notice").hidden = true;
}

if (self.document) {
  const notice = document.getElementById("notice");
  const needs = notice.textContent;
  notice.textContent = "Quadrille...";
  runPage(document.currentScript.textContent).catch((error) => showNotice(`${needs}\n\n${error}`));
} else {
  runWorker();
}
