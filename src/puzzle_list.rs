//! The one list of puzzles. Everything else that has a part for each puzzle is made from it.

/// Calls the macro `$then` with its `$input`, followed by every puzzle in the order of the tabs.
///
/// A line has the puzzle's variant, the name of its modules, and a sentence for the library's docs.
/// The name is also its id in commands and in saved files. `docs/architecture.md` says which
/// modules a puzzle needs; the compiler names any that is missing.
#[doc(hidden)]
#[macro_export]
macro_rules! puzzle_list {
    ($($then:ident)::+, $input:tt) => {
        $($then)::+! {
            $input
            Gymnasts gymnasts "Two teams change sides in a corridor."
            Robot robot "A robot carries boxes to pads."
            Knight knight "A knight visits every square."
            Snail snail "A snail's walk loses its loops."
        }
    };
}

/// For [`puzzle_list!`]: declares a module for each puzzle.
macro_rules! puzzle_modules {
    (($visibility:vis mod) $($variant:ident $name:ident $about:literal)*) => {
        $($visibility mod $name;)*
    };
}

/// Evaluates `$body` with `$P` standing for the rules of `$kind`: its module's `State`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_puzzle {
    ($kind:expr, $P:ident => $body:expr) => {
        $crate::puzzle_list!($crate::with_listed_type, ($kind, puzzles State, $P => $body))
    };
    ($kind:expr, headless $P:ident => $body:expr) => {
        $crate::with_puzzle!($kind, Shown => {
            type $P = <Shown as $crate::puzzles::PuzzleState>::Headless;
            $body
        })
    };
}

/// For [`puzzle_list!`]: evaluates `$body` with `$T` standing for the type `$layer::NAME::$item`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_listed_type {
    (
        ($kind:expr, $layer:ident $item:ident, $T:ident => $body:expr)
        $($variant:ident $name:ident $about:literal)*
    ) => {
        match $kind {
            $($crate::puzzles::PuzzleKind::$variant => {
                type $T = $crate::$layer::$name::$item;
                $body
            })*
        }
    };
}
