// Where a run's files lie. The page and the workers both have this.

const PYTHON_FOLDERS = {
  // `src/judge/error_message.rs` knows these two by name, as not the pupil's.
  library: "/lib/python3.14",
  standIns: "/quadrille/stand-ins",
  program: "/quadrille/program",
  working: "/quadrille/work",
};
