// The clipboard, sound and the full screen.

async function copy(text, send) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page from a plain http address has only the older way.
    const fill = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
    addEventListener("copy", fill);
    if (!document.execCommand("copy")) send("NotCopied");
    removeEventListener("copy", fill);
  }
}

async function paste(send) {
  send({ Paste: (await navigator.clipboard?.readText?.().catch(() => "")) ?? "" });
}

let speaker, sounding;

function playNotes(notes) {
  speaker ??= new AudioContext();
  sounding?.stop();
  const wave = (sounding = new OscillatorNode(speaker, { type: "square" }));
  let time = speaker.currentTime;
  for (const [hertz, millis] of notes) {
    wave.frequency.setValueAtTime(hertz, time);
    time += millis / 1000;
  }
  wave.connect(new GainNode(speaker, { gain: 0.07 })).connect(speaker.destination);
  // An open device keeps the processor awake.
  wave.onended = () => sounding === wave && speaker.suspend();
  wave.start();
  wave.stop(time);
  speaker.resume();
}

async function setFullScreen(isOn, send) {
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    send({ FullScreen: Boolean(document.fullscreenElement) });
  }
}
