//! Class lists.

phrases! {
    /// {0} is the most pupils of one class.
    TOO_MANY_PUPILS Status "There are too many pupils. The limit is {0}.";
    /// About a class list.
    NO_NAMES Status "No names were found. Write one pupil on each line.";
    /// About a class list.
    NO_WORKBOOK Status
        "This is no workbook that can be read. Open it, and save it as .xlsx or CSV, without a password.";
    /// {0} is the start of a line, and {1} a number.
    NAME_TOO_LONG Status "'{0}' is too long for a name. The limit is {1} characters.";
    /// {0} is their number, and {1} the first few of them.
    LEFT_OUT_ROWS Page "Rows that were not taken for pupils ({0}): {1}";
    /// {0} is their number, and {1} the first few of them.
    DOUBTFUL_ROWS Page "Rows that were taken for pupils, but are unlike the others ({0}): {1}";
    /// {0} lists columns' letters.
    WHICH_COLUMNS Status "Each of the columns {0} could hold a part of the name.";
    /// {0} is a column's letter.
    REPEATED_HEADING Status "Column {0} has a name's heading again. If it holds pupils, move them below the others.";
    /// {0} is the name of a workbook's sheet, and {1} names others.
    OTHER_SHEETS Status "The sheet '{0}' was read. These were not: {1}";
    /// {0} is a row's number, and {1} its text.
    HEADER_OR_PUPIL Status "Row {0}, '{1}', could be the header or a pupil.";
    /// It follows a doubt about a class list. --columns is not translated.
    NAME_THE_COLUMNS Page
        "Say which columns hold the name, as in --columns A,B. A first row that could be the header is \
         then left out, so put a header above a pupil's.";
    /// It follows a doubt about a class list. The words in quotes are not translated.
    NAME_THE_LABS_COLUMNS Status "Add a line such as 'columns: A,B', which names the name's columns.";
    /// {0} and {1} are columns' letters.
    NO_SUCH_COLUMN Status "There is no column {0}. The last is {1}.";
    BAD_COLUMN Status "Columns are named by their letters, as in A,B.";
    /// The title of a page.
    CHECK_NAMES Label "Check the names";
    CHECK_STATUS Status
        "Ticked rows are pupils: click a row to change that. Click a column's button to say what it holds.";
    /// It follows a doubt about a class list.
    SETTLE_IT Status "Check the names, and click what is wrong.";
    DOUBTFUL_STATUS Status "A row with a warning sign is unlike the others. Click it if it is no pupil's.";
    /// About a row.
    LEFT_OUT Tab "left out";
    ROW_HAS_NO_NAME Status "This row has nothing in the columns of the name.";
    /// What a column holds.
    NAME Tab "name";
    /// What a column holds: a pupil's number or e-mail address.
    ID Tab "ID";
    /// About a column.
    UNUSED Tab "unused";
    COLUMN_TIP Status "Click to make this column a part of the name, an ID that comes back with the marks, or unused.";
    /// {0} and {1} are numbers of rows.
    COUNTS Label "Pupils: {0}. Left out: {1}.";
    USE_NAMES Button "Use the names";
}
