// What the WebAssembly may call: files in memory, clocks and random numbers.
// Pyodide's bridge to JavaScript, sockets, ctypes and shared libraries are all left out.

const ALLOWED_IMPORTS = new RegExp(
  `^(${[
    "fd_\\w+|__syscall_\\w+|_(mmap|munmap|msync)_js|_try_fcntl64|_maybe_poll_async",
    "clock_res_get|emscripten_date_now|_(tzset|timegm|mktime|localtime|gmtime)_js|random_get",
    "environ_\\w+|emscripten_get_heap_max|_emscripten_get_progname|_emscripten_system",
    "_Py_emscripten_runtime|_PyEM_TrampolineCall_JS",
  ].join("|")})$`,
);

/**
 * Changes Emscripten's own table, since it also fills the WebAssembly's function pointers from there.
 * @param {EmscriptenImports} imports
 * @param {EmscriptenImports} own
 */
function restrictImports(imports, own) {
  for (const [name, original] of Object.entries(imports)) {
    if (typeof original !== "function" || (ALLOWED_IMPORTS.test(name) && !(name in own))) continue;
    // Emscripten reads a function's signature from its properties.
    imports[name] = Object.assign(own[name] ?? (() => halt("crash")), original);
  }
}
