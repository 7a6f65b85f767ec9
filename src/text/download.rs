//! Downloads from a school's platform, and the rows that are made of them.

phrases! {
    DAMAGED Status "The ZIP file is damaged, or is no ZIP file.";
    LOCKED Status "The ZIP file has a password, or is packed in a rare way. Unpack it first.";
    /// {0} is a number.
    TOO_DEEP Status "More than {0} ZIP files lie one within the other. Unpack them first.";
    /// {0} is a number.
    TOO_MANY_FILES Status "The ZIP file holds more than {0} files.";
    /// {0} is a number.
    UNPACKS_TO_TOO_MUCH Status "The ZIP file unpacks to more than {0} MiB.";
    UNPACK_OR_MARK Status "This is a ZIP file. Unpack it first or, to mark it, open the homework's key and drop it there.";
    /// A flag in a table of marks. Teams has a button of that name.
    NOT_TURNED_IN Status "not turned in, but among the working files";
    /// A flag in a table of marks.
    NOT_ON_LIST Status "not on the class list";
    /// A flag in a table of marks.
    WHICH_NAMESAKE Status "this name could be another pupil's: match it by hand";
    /// A flag in a table of marks. {0} is a name, or a file's.
    HANDED_IN_AS Status "handed in as {0}";
    /// A flag in a table of marks. {0} is a file's name.
    FILE_COUNTED Status "counted: {0}";
    /// A flag in a table of marks. {0} is a file's name, and {1} a number from 2 on.
    BEST_OF Status "counted: {0}, the best of {1} programs";
    /// A flag in a table of marks. {0} is a number.
    MORE_PROGRAMS Status "programs that were not judged: {0}";
    /// A flag in a table of marks. {0} names other pupils.
    SAME_PROGRAM Status "the same program but for names, comments and spacing ({0})";
    /// {0} names some files.
    NOT_JUDGED Page "These were not taken for hand-ins: {0}";
    /// {0} names some pupils. Teams has a button called Turn in.
    ONLY_WORKING Page "These pupils have working files, but have turned nothing in: {0}";
    /// A heading above a pupil's source code. {0} is a file's name.
    SOURCE_OF Status "The program: {0}";
    /// A heading.
    PROGRAMS_JUDGED Label "Programs that were judged";
}
