//! What can be wrong with a translation file.

phrases! {
    BAD_NAME Status "Name the file after its language's code, such as cs.po or pt_BR.po.";
    DAMAGED_LETTER Status "A letter is damaged. Type it again, and save the file as UTF-8.";
    BAD_QUOTES Status "The text must stand between two plain \" marks. Inside it, write \\\" for one.";
    BAD_ESCAPE Status "After \\ only n, t, \" or another \\ may follow.";
    /// Do not translate msgctxt, msgid and msgstr.
    OUT_OF_PLACE Status
        "This line does not fit here. An entry has msgctxt, msgid and msgstr, in that order.";
    /// Do not translate msgstr.
    UNFINISHED Status "This entry has no msgstr line.";
    /// Do not translate Plural-Forms.
    BAD_PLURAL_RULE Status
        "The Plural-Forms rule cannot be worked out, so entries with plural forms are skipped.";
    /// {0} and {1} are numbers. Do not translate msgstr.
    FORM_COUNT Status "Translations (msgstr) needed here: {0}. Found: {1}.";
    /// Do not translate msgid and msgstr.
    UNKNOWN_TEXT Status
        "The game has no such English text. Leave msgid as the template has it, and write in msgstr.";
    /// {0} is a piece of the translation that begins with a curly bracket.
    UNKNOWN_PLACEHOLDER Status "The translation has {0}, which the English text does not.";
    /// {0} is a number in curly brackets.
    MISSING_PLACEHOLDER Status "The translation lacks {0}.";
    /// {0} is a number.
    MORE_FAULTS Status "Further faults in this file: {0}.";
}
