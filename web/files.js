// The map from paths to contents that `src/web/storage.rs` works on, and the user's ways into it.

const KEPT = "/quadrille/";
const OPENING_LIMIT = 128 << 20;
const MOST_FILES = 10000;
// The folder of several files that were chosen or dropped together.
const LOOSE_FILES = "files";

// Null where the browser blocks it.
function findLocalStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

class PageFiles {
  storage = findLocalStorage();
  // Each file is there as bytes, and as a blob, which a worker can be given without a copy.
  inMemory = new Map();

  paths() {
    const kept = Object.keys(this.storage ?? {}).filter((path) => path.startsWith(KEPT));
    return [...kept, ...this.inMemory.keys()];
  }

  size(path) {
    return this.read(path)?.length;
  }

  read(path) {
    if (!path.startsWith(KEPT)) return this.inMemory.get(path)?.bytes;
    const text = this.storage?.getItem(path);
    return text == null ? undefined : toBytes(text);
  }

  write(path, bytes) {
    if (path.startsWith(KEPT)) this.storage.setItem(path, toText(bytes));
    else this.inMemory.set(path, { bytes, blob: new Blob([bytes], { type: "application/octet-stream" }) });
  }

  remove(path) {
    if (path.startsWith(KEPT)) this.storage?.removeItem(path);
    else this.inMemory.delete(path);
  }

  blobs() {
    return new Map([...this.inMemory].map(([path, { blob }]) => [path, blob]));
  }

  download(path) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(this.inMemory.get(path).blob);
    link.download = path.split("/").pop();
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  // Copies in a list of [path, File], and gives the event that tells the game. Nothing replaces what came before.
  async open(list, asFolder) {
    const top = (path) => path.split("/")[0];
    const refusal = (fault) => ({ NotOpened: [top(list[0][0]), fault] });
    const size = list.reduce((sum, [, file]) => sum + file.size, 0);
    if (size > OPENING_LIMIT || list.length > MOST_FILES) return refusal("TooLarge");
    const contents = await Promise.all(list.map(([, file]) => file.arrayBuffer())).catch(() => null);
    if (!contents) return refusal("Unreadable");

    const tops = [...new Set(list.map(([path]) => top(path)))];
    const taken = new Set([...this.inMemory.keys()].map(top));
    const isOneFolder = asFolder && !list[0][0].includes("/");
    let folder = LOOSE_FILES;
    for (let number = 2; taken.has(folder); number++) folder = `${LOOSE_FILES} ${number}`;
    const place = tops.length > 1 || isOneFolder || taken.has(tops[0]) ? `${folder}/` : "";
    list.forEach(([path], index) => this.write(place + path, new Uint8Array(contents[index])));
    return { Opened: isOneFolder ? [folder] : tops.map((name) => place + name) };
  }
}

// Adds what a dropped file or folder holds to `list`. Only Chromium has handles.
async function listHandle(handle, path, list) {
  if (handle.kind === "file") return list.push([path, await handle.getFile()]);
  for await (const inner of handle.values()) {
    if (list.length <= MOST_FILES) await listHandle(inner, `${path}/${inner.name}`, list);
  }
}

// The same by the older way, which Chromium refuses to a page from a disk.
async function listEntry(entry, list) {
  const promised = (ask) => new Promise((done, fail) => ask(done, fail));
  if (entry.isFile) return list.push([entry.fullPath.slice(1), await promised(entry.file.bind(entry))]);
  const reader = entry.createReader();
  while (list.length <= MOST_FILES) {
    const entries = await promised(reader.readEntries.bind(reader));
    if (!entries.length) return;
    for (const inner of entries) await listEntry(inner, list);
  }
}

// Listens for drops, and returns the function that opens the browser's chooser.
function receiveFiles(files, send) {
  const open = async (list, asFolder) => list.length && send(await files.open(list, asFolder));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (!items.length) return send({ Paste: event.dataTransfer.getData("text/plain") });
    const list = [];
    // The items are gone after the first pause.
    const dropped = items.map((item) => {
      const entry = item.webkitGetAsEntry?.();
      return { entry, file: item.getAsFile(), handle: entry?.isDirectory && item.getAsFileSystemHandle?.() };
    });
    for (const { entry, file, handle } of dropped) {
      try {
        if (handle) await listHandle(await handle, entry.name, list);
        else if (entry?.isDirectory) await listEntry(entry, list);
        else list.push([file.name, file]);
      } catch {
        return send({ NotOpened: [entry?.name ?? "", "Unreadable"] });
      }
    }
    if (list.length) open(list, false);
    else send({ NotOpened: [dropped[0].entry.name, "Empty"] });
  });
  const chooser = document.getElementById("chooser");
  return (selection) => {
    // It has no filter, because tablets grey out every ending that they do not know.
    Object.assign(chooser, { value: "", webkitdirectory: selection === "Folder" });
    chooser.onchange = () =>
      open([...chooser.files].map((file) => [file.webkitRelativePath || file.name, file]), selection !== "File");
    chooser.click();
  };
}
