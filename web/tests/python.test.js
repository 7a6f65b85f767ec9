// The Python in the page: that it behaves as on a desktop, keeps its limits, and is shut in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import test from "node:test";
import { ADDRESS, Game, ROOT, launch } from "./browser.js";
import { pythonWorkers, request, run } from "./python-page.js";

const OK = { Exited: 0 };
const FAILED = { Exited: 1 };
const DEEP = "import sys\nsys.setrecursionlimit(10**6)\n";
const OVERFLOW = "RecursionError: maximum recursion depth exceeded";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const lastLine = (text) => text.trimEnd().split("\n").at(-1);
const open = async (t, options) => (await Game.open(await launch(t, options))).page;

async function output(page, code, options) {
  const { stdout, ...rest } = await run(page, code, options);
  assert.deepEqual(rest, { stderr: "", ending: OK });
  return stdout;
}

// In the page: puts `code` before the script of each of Python's workers.
function beginWorkersWith(code) {
  self.Worker = class extends Worker {
    constructor(address, options) {
      super(address.replace(",", `,${encodeURIComponent(code)}`), options);
    }
  };
}

test("a program runs as with python3 main.py", async (t) => {
  const page = await open(t);
  assert.deepEqual(pythonWorkers(page), []);

  await t.test("its name, arguments, modules and files", async () => {
    const code = `
import os, sys, helper, queue, parts.inner
print(__name__, os.path.basename(sys.argv[0]), sys.argv[1:], helper.A, queue.B, parts.inner.C)
print(sorted(os.listdir()), open("maze.txt").read(), open("more/č.txt").read(), sys.flags.hash_randomization)
print([name for name in globals() if name[0] != "_"])`;
    const modules = { "helper.py": "A = 1", "queue.py": "B = 2", "parts/inner.py": "C = 3" };
    const options = { modules, words: ["a b", '"ž\\🐌'], files: { "maze.txt": "#.#", "more/č.txt": "ľ" } };
    const lines = [`__main__ main.py ['a b', '"ž\\\\🐌'] 1 2 3`, "['maze.txt', 'more'] #.# ľ 0", "['os', 'sys', 'helper', 'queue', 'parts']"];
    assert.equal(await output(page, code, options), `${lines.join("\n")}\n`);
  });

  await t.test("its input and output", async () => {
    const readers = ["sys.stdin.read()", "''.join(sys.stdin)", "sys.stdin.buffer.read().decode()", "open(0).read()", "os.read(0, 99).decode()"];
    for (const reader of readers) {
      assert.equal(await output(page, `import os, sys\nos.write(1, ${reader}.encode())`, { stdin: "žaba\n🐌" }), "žaba\n🐌");
    }
    const { stdout, stderr, ending } = await run(page, "print(input('a? '))\ninput('b? ')", { stdin: "1\n" });
    assert.deepEqual([stdout, lastLine(stderr), ending], ["a? 1\nb? ", "EOFError: EOF when reading a line", FAILED]);
    assert.equal(await output(page, "import os\nfor byte in 'ž'.encode(): os.write(1, bytes([byte]))"), "ž");
  });

  await t.test("its ways to end", async () => {
    for (const [call, status] of Object.entries({ "sys.exit()": 0, "sys.exit(3)": 3, "exit(4)": 4, "quit(-1)": 255, "os._exit(0)": 0 })) {
      const result = await run(page, `import os, sys\nprint(1, end='')\n${call}\nprint(2)`);
      assert.deepEqual(result, { stdout: "1", stderr: "", ending: { Exited: status } });
    }
    assert.deepEqual(await run(page, "exit('no')"), { stdout: "", stderr: "no\n", ending: FAILED });
    assert.equal(await output(page, "import atexit\natexit.register(print, 1)\nout = open(1, 'w', closefd=False)\nout.write('2')"), "1\n2");
  });

  await t.test("its errors", async () => {
    const { stderr, ending } = await run(page, "import helper\n\nhelper.f()", { modules: { "helper.py": "def f():\n    return 1 / 0" } });
    assert.deepEqual(stderr.match(/File .*/g), ['File "main.py", line 3, in <module>', 'File "helper.py", line 2, in f']);
    assert.match(stderr, /^Traceback .*return 1 \/ 0.*\nZeroDivisionError: division by zero\n$/s);
    assert.deepEqual(ending, FAILED);
    assert.match((await run(page, "x = 1\nif x\n")).stderr, /^ {2}File "main.py", line 2\n.*SyntaxError: expected ':'\n$/s);
  });

  await t.test("sleeping and tracing", async () => {
    const code = `
import sys, time
def trace(frame, event, _):
    print(event, frame.f_lineno)
    return trace
def f():
    time.sleep(0.01)
sys.settrace(trace)
f()
sys.settrace(None)`;
    assert.equal(await output(page, code), "call 6\nline 7\nreturn 7\n");
  });

  await t.test("its stand-ins", async () => {
    const standIns = { "sitecustomize.py": "print('first')", "tool.py": "def f():\n    raise KeyError" };
    const { stdout, stderr } = await run(page, "print('second')\nimport tool\ntool.f()", { standIns });
    assert.equal(stdout, "first\nsecond\n");
    assert.match(stderr, /stand-ins\/tool.py", line 2/);
    const real = ["sitecustomize.py", "quadrille_window.py", "turtle.py"].map((name) => [name, read(`stand-ins/python/${name}`)]);
    const drawn = await run(page, "import turtle\nturtle.forward(10)\nturtle.done()", { standIns: Object.fromEntries(real) });
    assert.match(drawn.stderr, /quadrille-window:/);
    assert.deepEqual(drawn.ending, OK);
  });

  await t.test("the whole of its library", async () => {
    const parts = read("web/python/library.txt").replace(/#.*/g, "").trim().split(/\s+/);
    const words = parts.map((part) => part.replace("/__init__", "").replaceAll("/", "."));
    const code = `
"""
>>> "ž".encode("cp1250"), "ž".encode("latin2"), "ž".encode("cp852"), "a".encode("utf-16-le"), "é".encode("latin-1")
(b'\\\\x9e', b'\\\\xbe', b'\\\\xa7', b'a\\\\x00', b'\\\\xe9')
>>> datetime.datetime.strptime("2020", "%Y").year
2020
"""
import datetime, doctest, sys
for name in sys.argv[1:]:
    __import__(name)
print(doctest.testmod())`;
    assert.equal(lastLine(await output(page, code, { words })), "TestResults(failed=0, attempted=2)");
  });
});

test("a program that goes too far ends with a result", async (t) => {
  const page = await open(t);

  await t.test("time, with what it had printed", async () => {
    const lines = Array.from({ length: 3000 }, (_, number) => `${number}\n`).join("");
    const looping = await run(page, "for n in range(3000): print(n)\nwhile True: pass", { seconds: 3 });
    assert.deepEqual(looping, { stdout: lines, stderr: "", ending: { TimeLimit: 3 } });
    assert.deepEqual(await run(page, "print(1)\nsum(range(2**30))", { seconds: 2 }), { stdout: "1\n", stderr: "", ending: { TimeLimit: 2 } });
    assert.deepEqual((await run(page, "import time\ntime.sleep(99)", { seconds: 3 })).ending, { Waited: 3 });
  });

  await t.test("output", async () => {
    const flood = await run(page, "while True: print('x')", { output_kib: 64 });
    assert.deepEqual(flood, { stdout: "x\n".repeat(32768), stderr: "", ending: { OutputLimit: 64 } });
    const { stderr, ending } = await run(page, "import sys\nwhile True: sys.stderr.write('x' * 9999)", { output_kib: 20480 });
    assert.deepEqual([stderr.length, ending], [20480 * 1024, { OutputLimit: 20480 }]);
    assert.deepEqual((await run(page, "import os\nfor n in 1, 2: os.write(n, b'x' * 1024)", { output_kib: 1 })).ending, OK);
  });

  await t.test("memory and files", async () => {
    for (const code of ["a = []\nwhile True: a.append('x' * 10**6)", "a = []\nwhile True: a.append([])", "[0] * 10**9"]) {
      const { stdout, ending } = await run(page, `print(1)\n${code}`, { memory_mib: 64 });
      assert.deepEqual([stdout, ending], ["1\n", { MemoryLimit: 64 }]);
    }
    assert.equal(await output(page, "print(len(bytearray(200 * 10**6)))"), "200000000\n");
    for (const code of ["f = open('a', 'w')\nwhile True: f.write('x' * 10**6)", "open('a', 'w').truncate(10**9)"]) {
      assert.match((await run(page, code)).stderr, /OSError: .*No space left/);
    }
  });

  await t.test("recursion", async () => {
    const endless = "def f():\n    f()\nf()";
    for (const code of [endless, DEEP + endless, `${DEEP}def f(_):\n    list(map(f, [0]))\nf(0)`]) {
      const { stderr, ending } = await run(page, code);
      assert.deepEqual([lastLine(stderr), ending], [OVERFLOW, FAILED]);
    }
    for (const decorator of ["", "@functools.cache"]) {
      assert.equal(await output(page, `${DEEP}import functools\n${decorator}\ndef f(n):\n    return n and 1 + f(n - 1)\nprint(f(9000))`), "9000\n");
    }
  });

  await t.test("but a long chain of objects is not too far", async () => {
    const code = `${DEEP}
class Node:
    def __init__(self, rest):
        self.rest = rest
for link in Node, lambda rest: (rest,), lambda rest: [rest], lambda rest: {0: rest}, lambda rest: lambda: rest:
    chain = None
    for _ in range(50000):
        chain = link(chain)
def f(n):
    return f(n - 1) if n else 1 / 0
try:
    f(9000)
except ZeroDivisionError:
    pass`;
    await output(page, code);
  });
});

test("runs are apart from each other", async (t) => {
  const page = await open(t);

  await t.test("each starts clean, with other random numbers", async () => {
    const code = `
import builtins, os, random, string, this
print(hasattr(builtins, "mark"), string.digits, os.listdir(), os.listdir("/tmp"), os.open("a", os.O_CREAT), input())
print(random.random())
builtins.mark = string.digits = 1
open("/tmp/b", "w")
os.chmod(this.__file__, 0o666)
os.truncate(this.__file__, 0)
os.remove(__file__)
os.close(1)
os._exit(0)`;
    const runs = [];
    for (let round = 0; round < 3; round++) runs.push((await output(page, code, { stdin: "1\n2\n" })).trimEnd().split("\n"));
    assert.equal(new Set(runs.map((lines) => lines.pop())).size, 3);
    assert.equal(runs[0].at(-1), "False 0123456789 [] [] 3 1");
    assert.deepEqual(runs.slice(1), [runs[0], runs[0]]);
  });

  await t.test("only the same program shares a worker, and not once its memory has grown", async () => {
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      self.ranIn = [];
      Worker.prototype.postMessage = function (order) {
        if (order.run) self.ranIn.push(this);
        postMessage.call(this, order);
      };
    });
    const code = "bytearray(int(input()))";
    for (const [text, stdin] of [[code, "1"], [code, "2"], ["pass", ""], [code, "99000000"], [code, "1"]]) await output(page, text, { stdin });
    assert.deepEqual(await page.evaluate(() => self.ranIn.map((worker) => self.ranIn.indexOf(worker))), [0, 0, 2, 3, 4]);
  });

  await t.test("they go in order, and stop when they are told to", async () => {
    const requests = ["while True: pass", "print(1)", "print(2)", "print(3)"].map((code) => request(code));
    const events = await page.evaluate(async ([endless, ...short]) => {
      const [python, running, queued, events] = [self.testedPython, new AbortController(), new AbortController(), []];
      const ask = (name, asked, signal) => python.run(asked, signal).then((result) => events.push(`${name} ${result.stdout ?? result}`));
      const runsBefore = self.ranIn.length;
      const all = [ask("running", endless, running.signal), ask("a", short[0]), ask("queued", short[1], queued.signal), ask("b", short[2])];
      while (self.ranIn.length === runsBefore) await new Promise((resolve) => setTimeout(resolve, 10));
      await ask("late", short[0], AbortSignal.abort());
      queued.abort();
      await all[2];
      running.abort();
      await Promise.all(all);
      return events;
    }, requests);
    assert.deepEqual(events, ["late Stopped", "queued Stopped", "running Stopped", "a 1\n", "b 3\n"]);
  });
});

test("a program is shut in", async (t) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  const { port } = server.address();
  const refused = `http://127.0.0.1:${port}/`;
  const page = await open(t, { refused });

  await t.test("Python has no way to JavaScript or to a socket", async () => {
    for (const name of ["js", "pyodide.ffi", "pyodide_js", "_pyodide_core"]) {
      assert.match(lastLine((await run(page, `import ${name}`)).stderr), /^ModuleNotFoundError/);
    }
    assert.deepEqual((await run(page, "import _ctypes\n_ctypes.dlopen(None)")).ending, { Exited: 134 });
    const { stderr } = await run(page, `import socket\nsocket.socket().connect(("127.0.0.1", ${port}))`);
    assert.match(lastLine(stderr), /^PermissionError/);
  });

  // The worker of this program, in which the test then runs JavaScript as if the program had broken out.
  async function brokenWorker() {
    await page.reload();
    await output(page, "print(1)");
    return pythonWorkers(page)[0];
  }

  await t.test("nor has its worker a way to the network or to storage", async () => {
    const worker = await brokenWorker();
    const names = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource FontFace importScripts Worker
      indexedDB caches BroadcastChannel navigator`.split(/\s+/);
    assert.deepEqual(await worker.evaluate((all) => all.filter((name) => name in globalThis), names), []);
    const tryImport = (address) => import(address).then(() => "loaded", () => "refused");
    assert.equal(await worker.evaluate(tryImport, refused), "refused");
    assert.equal(connections, 0);
  });

  await t.test("nor would it have, with those names back", async () => {
    await page.reload();
    const keep = "Object.kept = { fetch: fetch.bind(self), indexedDB, getCaches: self.__lookupGetter__('caches'), origin };";
    await page.evaluate(beginWorkersWith, keep);
    await output(page, "pass");
    const outcomes = await pythonWorkers(page)[0].evaluate(async (address) => {
      const { fetch, indexedDB, getCaches, origin } = Object.kept;
      const tries = [() => fetch(address, { mode: "no-cors" }), () => indexedDB.open("a"), () => getCaches.call(globalThis).open("a")];
      return [origin, ...(await Promise.allSettled(tries.map(async (attempt) => attempt()))).map(({ status }) => status)];
    }, refused);
    assert.deepEqual([...outcomes, connections], ["null", "rejected", "rejected", "rejected", 0]);
  });

  await t.test("and the page does not trust what the worker says", async () => {
    for (const message of [null, { stream: 1, bytes: "x" }, { stop: 0.5 }]) {
      await (await brokenWorker()).evaluate((forged) => (globalThis.postMessage = postMessage.bind(globalThis, forged, [])), message);
      assert.deepEqual((await run(page, "print(1)")).ending, { Exited: 134 });
    }
  });
});

test("a browser that cannot run Python still plays", async (t) => {
  const context = await launch(t);
  // A worker that cannot be made, lacks a feature, or cannot read its script.
  for (const fault of [null, "delete self.DecompressionStream;", "WebAssembly.compile = () => Promise.reject(new Error());", "?"]) {
    const game = await Game.open(context);
    await game.page.evaluate(fault ? beginWorkersWith : () => delete self.Worker, fault);
    assert.deepEqual([await run(game.page, "pass"), await run(game.page, "pass")], ["Unavailable", "Unavailable"]);
    await game.press("Menu");
    await game.page.close();
  }
});

test("the page has Python's notices", async (t) => {
  const page = await (await launch(t)).newPage();
  await page.goto(`${ADDRESS}#licences`);
  const { version } = JSON.parse(read("web/node_modules/pyodide/package.json"));
  const notices = await page.getByText(`Pyodide ${version}`).textContent();
  for (const words of ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE", "Emscripten"]) assert.ok(notices.includes(words), words);
});
