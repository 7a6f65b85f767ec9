// The map from paths to contents that `src/web/storage.rs` works on, and the user's ways into it.

const KEPT = "/quadrille/";
const OPENING_LIMIT = 16 << 20;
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

  // Copies in a list of [path, File], and gives the event that tells the game.
  async open(list, asFolder) {
    // A maze may come with its robot's pictures.
    const others = list.filter(([path]) => !/\.bmp$/i.test(path));
    const tops = new Set((others.length ? others : list).map(([path]) => path.split("/")[0]));
    const isFolder = list.some(([path]) => path.includes("/"));
    const isLoose = tops.size > 1 || (asFolder && !isFolder);
    const name = isLoose ? LOOSE_FILES : [...tops][0];
    const refusal = (is_too_large) => ({ NotOpened: { name, is_too_large } });
    const size = list.reduce((sum, [, file]) => sum + file.size, 0);
    if (size > OPENING_LIMIT || list.length > MOST_FILES) return refusal(true);
    const contents = await Promise.all(list.map(([, file]) => file.arrayBuffer())).catch(() => null);
    if (!contents) return refusal(false);
    // Loose files gather, so that a late hand-in can be added. A folder replaces its earlier copy.
    for (const path of this.inMemory.keys()) {
      if (!isLoose && path.split("/")[0] === name) this.remove(path);
    }
    list.forEach(([path], index) => this.write(isLoose ? `${name}/${path}` : path, new Uint8Array(contents[index])));
    return { Opened: name };
  }
}

// Adds what a dropped file or folder holds to `list`.
async function listEntry(entry, list) {
  if (entry.isFile) {
    list.push([entry.fullPath.slice(1), await new Promise((done, fail) => entry.file(done, fail))]);
    return;
  }
  const reader = entry.createReader();
  while (list.length <= MOST_FILES) {
    const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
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
    // The items are gone after the first pause. Only a folder needs its entry.
    for (const [entry, file] of items.map((item) => [item.webkitGetAsEntry?.(), item.getAsFile()])) {
      try {
        if (entry?.isDirectory) await listEntry(entry, list);
        else list.push([file.name, file]);
      } catch {
        return send({ NotOpened: { name: entry?.name ?? "", is_too_large: false } });
      }
    }
    open(list, false);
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
