//! Declaring tables of phrases, and building messages.

/// Calls the macro `$then` with the shared tables, followed by the puzzles, which have one each.
macro_rules! table_list {
    ($then:ident) => {
        puzzle_list!($then, (
            ui campaign editor watch files saving input cli help console worksheet locale_files levels packs
            reading running errors judge assignment own_program homework gradebook class download teacher lab
            browser step_file step_checks course tracing marking_sheet touch
        ));
    };
}

/// For `table_list!`: declares a module for each table.
macro_rules! declare_tables {
    (($($shared:ident)*) $($variant:ident $name:ident $about:literal)*) => {
        $(pub mod $shared;)*
        $(pub mod $name;)*
    };
}

/// Declares a table: the tables under it, if any, as `mod a, b;`, and then its phrases.
///
/// A phrase is `NAME Space "English";`, where `{0}` is the first argument. One that changes with
/// the number in `{1}` is `NAME Space "singular" plural(1) "plural";`. Its doc comment goes to
/// the translator, and must explain each argument.
macro_rules! phrases {
    (mod $($child:ident),+; $($phrases:tt)*) => {
        $(pub mod $child;)+
        phrases!(@table ($($child)+) $($phrases)*);
    };
    (@table ($($child:ident)*) $(
        $(#[doc = $note:literal])*
        $name:ident $space:ident $english:literal $(plural($count:literal) $plural:literal)?;
    )*) => {
        $(
            $(#[doc = $note])*
            pub const $name: &$crate::text::phrase::Phrase = &$crate::text::phrase::Phrase::new(
                concat!(module_path!(), "::", stringify!($name)).split_at("quadrille::text::".len()).1,
                $crate::text::phrase::Space::$space,
                $english,
            )$(.with_plural($count, $plural))?;
        )*

        pub const ALL: &[&$crate::text::phrase::Phrase] = &[$($name),*];

        pub(in crate::text) fn phrases() -> Vec<&'static $crate::text::phrase::Phrase> {
            [ALL $(, &$child::phrases())*].concat()
        }

        pub(in crate::text) fn notes() -> Vec<&'static str> {
            [&[$(concat!($($note),*)),*][..] $(, &$child::notes())*].concat()
        }
    };
    ($($phrases:tt)*) => {
        phrases!(@table () $($phrases)*);
    };
}

/// Builds a [`Message`](crate::text::Message) from a phrase and its arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! msg {
    ($phrase:expr $(, $arg:expr)* $(,)?) => {
        $crate::text::Message::new($phrase, vec![$($crate::text::Arg::from($arg)),*])
    };
}
