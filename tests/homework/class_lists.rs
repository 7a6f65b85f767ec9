//! Class lists as people, spreadsheets and registers save them.

use crate::common::zips::zip_of;
use crate::common::{case_rows, project_path};
use quadrille::homework::{Class, ClassList};

fn list(text: &str) -> ClassList {
    ClassList::read(text.into(), &[]).unwrap_or_else(|cause| panic!("{text:?}: {cause}"))
}

fn class(list: &ClassList) -> Class {
    assert_eq!(list.doubt, None, "{:?}", list.rows());
    list.class().unwrap()
}

fn names(text: &str) -> Vec<String> {
    class(&list(text)).names()
}

fn notes(text: &str) -> String {
    list(text).notes().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_sample_gives_its_pupils() {
    let words = |name: &str| {
        let mut words: Vec<String> = name.replace(',', "").split(' ').map(str::to_owned).collect();
        words.sort();
        words
    };
    for row in case_rows("classes/index.tsv") {
        let bytes = std::fs::read(project_path("tests/cases/classes").join(&row[0])).unwrap();
        let mut found: Vec<_> =
            class(&ClassList::read(bytes, &[]).unwrap()).names().iter().map(|name| words(name)).collect();
        found.retain(|name| *name != words(&row[3]));
        assert_eq!(found, row[1].split('|').map(words).collect::<Vec<_>>(), "{}", row[0]);
    }
}

#[test]
fn every_layout_gives_the_same_three_names() {
    let layouts = [
        "Első Ő\nDruhý Ľuboš\nTretji Žiga",
        "\u{feff}  Első   Ő \r\n\r\nDruhý\u{a0}Ľuboš\r\nTretji Žiga\r\n\x1a",
        "Name\nElső Ő\nDruhý Ľuboš\nTretji Žiga\n",
        "Class 7.b\n\nElső Ő\nDruhý Ľuboš\nTretji Žiga\nTotal: 3\n",
        "2026/27\nPriezvisko a meno\nElső Ő\nDruhý Ľuboš\nTretji Žiga\n",
        "1. Első Ő\n2. Druhý Ľuboš\n3. Tretji Žiga\n",
        "Első Ő <a@example.org>;\nDruhý Ľuboš <b@example.org>;\nTretji Žiga <c@example.org>",
        "To: \"Első Ő\" <a@example.org>, \"Druhý Ľuboš\" <b@example.org>\nCc: Tretji Žiga <c@example.org>",
        "Első Ő a@example.org\nDruhý Ľuboš b@example.org\nTretji Žiga c@example.org",
        "Első Ő,a@example.org,4\nElső Ő,a@example.org,5\nDruhý Ľuboš,b@example.org,3\nTretji Žiga,c@example.org,2",
        "Első Ő, Druhý Ľuboš, Tretji Žiga",
        "Our school\nExported 2026-09-01\n\nElső Ő\nDruhý Ľuboš\nTretji Žiga\n",
        "Our school\nExported 2026-09-01\n\nName\nElső Ő\nDruhý Ľuboš\nTretji Žiga\n",
        "Our school\nExported 2026-09-01\n\nElső;Ő\nDruhý;Ľuboš\nTretji;Žiga\n",
        "Első,Ő\nDruhý,Ľuboš\nTretji,Žiga\n",
        "Első Ő,,\nDruhý Ľuboš,,\n,,\nTretji Žiga,,\n",
        "\"Első\",\"Ő\"\n\"Druhý\",\"Ľuboš\"\n\"Tretji\",\"Žiga\"\n",
        "sep=;\nVezetéknév;Keresztnév\nElső;Ő\nDruhý;Ľuboš\nTretji;Žiga\n",
        "Št.\tPriimek\tIme\tRazred\n1\tElső\tŐ\t7.b\n2\tDruhý\tĽuboš\t7.b\n3\tTretji\tŽiga\t7.b\n",
        "Trieda:;III.A\n;;\nČ.;Priezvisko;Meno\n1.;Első;Ő\n2.;Druhý;Ľuboš\n;;\n3.;Tretji;Žiga\nSpolu;3;\n",
        "#,Parent name,Student's name,Note\n1,X Y,Első Ő,\"a;\nb\"\n2,X Z,Druhý Ľuboš,\n3,X W,Tretji Žiga,\n",
        "Anyja neve;Tanuló neve\nX Y;Első Ő\nX Z;Druhý Ľuboš\nX W;Tretji Žiga\n",
        "First name,Last name,Full name\nElső,Ő,x y\nDruhý,Ľuboš,x z\nTretji,Žiga,x w\n",
        "Marks;;;\n1;III.A;Első;Ő;a@example.org\n2;III.A;Druhý;Ľuboš;b@example.org\n3;III.B;Tretji;Žiga;\n",
        "Első Ő;Kranj;4,5\nDruhý Ľuboš;Kranj;3,5\nTretji Žiga;Kranj;5,0\n",
        "Blue;Első Ő\nBlue;Druhý Ľuboš\nBlue;Tretji Žiga\n",
        "```\n| Name |\n|---|\n| Első Ő |\n| Druhý Ľuboš |\n| Tretji Žiga |\n```",
        "Nr;Kind\n1;Első Ő\n2;Druhý Ľuboš\n3;Tretji Žiga\n",
        "\"Első Ő\nDruhý Ľuboš\nTretji Žiga\n",
    ];
    let misread: Vec<_> = layouts
        .iter()
        .map(|text| (text, names(text)))
        .filter(|(_, names)| *names != ["Első Ő", "Druhý Ľuboš", "Tretji Žiga"])
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn no_pupil_is_taken_for_a_header_or_a_title() {
    for list in [
        &["Pupil A", "Pupil B"][..],
        &["Student 1", "Student 2", "Student 3"],
        &["Christian", "Second", "Third"],
        &["Same Name 2", "Other One", "Third One"],
        &["Only"],
        &["Twin One", "Twin One"],
        &["desk01", "desk02"],
        &["First One, Jr.", "Second One", "Third One"],
        &["=1+1", "Second One", "../third", "CON"],
        &["=HYPERLINK(\"http://a\")", "Second One", "Third One", "Louis 14"],
        &["Class One", "Class Two", "Class Three"],
    ] {
        assert_eq!(names(&list.join("\n")), list);
    }
    assert_eq!(names("Pupil,One\nPupil,Two\nPupil,Three"), ["Pupil One", "Pupil Two", "Pupil Three"]);
    assert_eq!(names("Family01,Given01\nFamily02,Given02"), ["Family01 Given01", "Family02 Given02"]);
    assert_eq!(names("name,class\n\"One, Pupil\",7\n"), ["One, Pupil"]);
}

#[test]
fn no_word_costs_a_pupil_their_row_or_a_part_of_the_name() {
    let words = "Max Min Mean Count Total Average Class Teacher Student Child Last First Name Points Date Neve Név \
                 Diák Tanár Átlag Žiak Meno Priemer Učiteľ Dijak Ime Razred Nom";
    for word in words.split(' ') {
        for (odd, place) in
            [(word, "Novak"), ("Novak", word)].into_iter().flat_map(|odd| [0, 1, 3].map(|at| (odd, at)))
        {
            let mut pupils = vec![("Adams", "John"), ("Brown", "Mary"), ("Davis", "Ann")];
            pupils.insert(place, odd);
            let wanted: Vec<String> =
                pupils.iter().map(|(family, given)| format!("{family} {given}")).collect();
            for (header, layout) in [
                ("", "F G"),
                ("", "F,G"),
                ("", "N;F;G;7b"),
                ("Name\n", "F G"),
                ("Surname\tFirst name\tMark\n", "F\tG\tN"),
                ("Last name,First name,Email\n", "F,G,pN@example.org"),
            ] {
                let row = |((family, given), number): (&(&str, &str), u32)| {
                    let piece = |c: char| match c {
                        'F' => (*family).to_owned(),
                        'G' => (*given).to_owned(),
                        'N' => number.to_string(),
                        _ => c.to_string(),
                    };
                    layout.chars().map(piece).collect::<String>() + "\n"
                };
                let text = header.to_owned() + &pupils.iter().zip(1..).map(row).collect::<String>();
                assert_eq!(names(&text), wanted, "{text}");
            }
        }
    }
    assert_eq!(names("Anna\nMax\nMin"), ["Anna", "Max", "Min"]);
    assert_eq!(names("Child,Neve\nBrown,Mary"), ["Child Neve", "Brown Mary"]);
}

#[test]
fn every_part_of_a_name_is_kept() {
    for (text, first) in [
        ("First name,Middle name,Last name\nAnna,Maria,Novak\nJan,,Kos\nEva,,Bor", "Anna Maria Novak"),
        ("Primer apellido;Segundo apellido;Nombre\nGarcía;López;Ana\nPérez;Ruiz;Juan", "García López Ana"),
        ("Фамилия;Имя;Отчество\nИванов;Иван;Ильич\nПетрова;Анна;Олеговна", "Иванов Иван Ильич"),
        ("Nom;Prénom\nDupont;Léa\nMartin;Hugo", "Dupont Léa"),
        ("van der Berg;Anna\nKos;Jan\nde Vries;Tim", "van der Berg Anna"),
        ("王,伟\n李,娜\n张,敏", "王 伟"),
    ] {
        assert_eq!(names(text)[0], first);
    }
}

#[test]
fn a_row_is_left_out_on_the_evidence_of_all_of_it_and_that_is_told() {
    let table = |last: &str| format!("Nr;Név;Jegy\n1;Max Mean Jr;4\n2;Nagy Éva;5\n{last}\n");
    for row in [
        ";Átlag;4,5",
        ";Class average;4.5",
        ";Povprečje;",
        ";Max;5",
        "Átlag;;4,5",
        ";24;",
        ";Osztályfőnök: Tóth Béla;",
        ";Dátum: 2026. 09. 01.;",
        ";Number of pupils;2",
    ] {
        assert_eq!(names(&table(row)), ["Max Mean Jr", "Nagy Éva"], "{row}");
        assert!(notes(&table(row)).starts_with("Rows that were not taken for pupils (2)"), "{row}");
    }
    for row in ["new;Late Pupil;", ";Late Pupil;", ";Late Pupil;4", ";Suharto;"] {
        assert_eq!(names(&table(row)).len(), 3, "{row}");
        assert!(notes(&table(row)).contains("unlike the others (1)"), "{row}");
    }
    assert_eq!(names(&table("3;Max;")).len(), 3);
    assert_eq!(names("101\n102\n103"), ["101", "102", "103"]);
}

#[test]
fn what_the_form_leaves_open_is_asked_and_columns_settle_it() {
    for (text, doubt, columns, first) in [
        ("García López;Ana\nPérez Ruiz;Juan", "columns A, B", &[0, 1][..], "García López Ana"),
        ("Nagy Éva;Budapest;4\nKos Jan;Kranj;5", "columns A, B", &[0], "Nagy Éva"),
        ("Nagy;Éva;Budapest\nKos;Jan;Kranj", "columns A, B, C", &[0, 1], "Nagy Éva"),
        ("Sukunimi;Etunimi;Luokka\nKoski;Aino;7b\nLaine;Eino;7b", "Row 1, 'Sukunimi", &[0, 1], "Koski Aino"),
        ("Name;Kutsumanimi;ID\nKoski;Aino;17\nLaine;Eino;18", "columns A, B", &[0, 1], "Koski Aino"),
    ] {
        assert!(list(text).doubt.unwrap().to_string().contains(doubt), "{text}");
        let names = class(&ClassList::read(text.into(), columns).unwrap()).names();
        assert_eq!((&*names[0], names.len()), (first, 2), "{text}");
    }
    assert!(ClassList::read("a;b".into(), &[2]).unwrap_err().to_string().contains("no column C"));
}

#[test]
fn ids_and_addresses_are_kept_as_they_are_written() {
    let read = class(&list(
        "#,Name,ID number,Class ID,Phone,Email address,Mark\n\
         1,Pupil A,007,12,0905123456,a@example.org,5\n2,Pupil B,008,12,0905123457,,4",
    ));
    assert_eq!(read.id_headings, ["ID number", "Email address"]);
    assert_eq!([&read.pupils[0].ids[..], &read.pupils[1].ids], [["007", "a@example.org"], ["008", ""]]);
    assert_eq!(
        class(&list("\"Alder, Ada\" <a@example.org>; Ben Birch <b@example.org>")).pupils[0].name,
        "Alder, Ada"
    );
}

#[test]
fn old_encodings_are_read() {
    let text = "Névsor 2026\r\nNév\r\nElső Ő\r\nSzűcs Ödön\r\n";
    let wide = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [wide, encoding_rs::WINDOWS_1250.encode(text).0.into_owned()] {
        assert_eq!(class(&ClassList::read(bytes, &[]).unwrap()).names(), ["Első Ő", "Szűcs Ödön"]);
    }
}

/// Each sheet is given as its cells' places and texts.
fn workbook(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |line: &dyn Fn(usize) -> String| (0..sheets.len()).map(line).collect::<String>();
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{SCHEMA}/{kind}" Target="{target}"/>"#)
    };
    let names = each(&|n| format!(r#"<sheet name="s{n}" sheetId="{n}" r:id="r{n}"/>"#));
    let links = each(&|n| link(&format!("r{n}"), "worksheet", &format!("worksheets/s{n}.xml")));
    let mut files = vec![
        (
            "_rels/.rels".to_owned(),
            format!("<Relationships>{}</Relationships>", link("r", "officeDocument", "xl/workbook.xml")),
        ),
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{SCHEMA}"><sheets>{names}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{links}</Relationships>")),
    ];
    for (number, cells) in sheets.iter().enumerate() {
        let cell = |(place, text): &(&str, &str)| {
            format!(r#"<row><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
        };
        let rows: String = cells.iter().map(cell).collect();
        files.push((
            format!("xl/worksheets/s{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    zip_of(&files.iter().map(|(name, text)| (&**name, text.as_bytes())).collect::<Vec<_>>())
}

#[test]
fn a_workbook_gives_its_first_sheet_with_names_under_the_spreadsheets_own_letters() {
    let cover = [("A1", "This workbook was exported from the school's register.")];
    let pupils =
        [("C3", "Pupil A"), ("D3", "Group One"), ("C4", "Pupil B"), ("D4", "Team Two"), ("XFD1048576", "x")];
    let bytes = workbook(&[&[], &cover, &pupils, &[("A1", "Other One"), ("A2", "Other Two")]]);
    assert!(ClassList::read(bytes.clone(), &[]).unwrap().doubt.unwrap().to_string().contains("columns C, D"));
    assert_eq!(class(&ClassList::read(bytes, &[2]).unwrap()).names(), ["Pupil A", "Pupil B"]);
    let classes =
        workbook(&[&cover, &[("A1", "Ada A"), ("A2", "Ben B")], &[("A1", "Cleo C"), ("A2", "Dan D")]]);
    let notes = ClassList::read(classes, &[]).unwrap().notes();
    assert_eq!(notes[0].to_string(), "The sheet 's1' was read. These were not: s2");
}

#[test]
fn recipients_keep_their_names_however_many_share_a_line() {
    let found = class(&list(r#""Kos, Anna" <a@example.org>, b@example.org, Bor, Ben <c@example.org>"#));
    assert_eq!(found.names(), ["Kos, Anna", "b@example.org", "Bor, Ben"]);
    assert_eq!(found.pupils[2].ids, ["c@example.org"]);
    let many: String = (0..150).map(|number| format!("Anna Kos <a{number}@example.org>; ")).collect();
    assert_eq!(names(&many).len(), 150);
}

#[test]
fn columns_of_names_are_neither_joined_nor_dropped_in_silence() {
    for text in [
        "No;Name;No;Name\n1;Ada Alder;3;Cleo Cedar\n2;Ben Birch;4;Dan Wu\n",
        "STT;Họ;Tên đệm;Tên\n1;Nguyễn;Văn;An\n2;Nguyễn;Thị;Bình\n3;Nguyễn;Đức;Nam\n",
        "Ada Alder;Dan Wu\nBen Birch;Eva Nagy\nCleo;Fay Fir\n",
    ] {
        assert!(list(text).doubt.is_some(), "{text}");
    }
}

#[test]
fn a_remark_after_the_last_name_or_a_missing_part_keeps_the_pupil_and_is_told() {
    for (text, odd) in [
        ("Ada Alder\nBen Birch\nCleo Cedar\nDan Wu: new\nTotal Pupils: 4", "Dan Wu: new"),
        ("Ada Alder\nBen Birch\nCleo Cedar\nSzabó Pál 7.a\n\nPetőfi Iskola 2026", "Szabó Pál 7.a"),
        ("Ada Alder;900001\nBen Birch;900002\nCleo Cedar;900003\nDan Wu (from 5-1);", "Dan Wu (from 5-1)"),
        ("Ada;Alder\nGroup two;\nBen;Birch\nCleo;Cedar", "Group two"),
    ] {
        assert_eq!(names(text).len(), 4, "{text}");
        assert!(notes(text).contains(&format!("unlike the others (1): {odd}")), "{}", notes(text));
    }
}

#[test]
fn what_is_no_list_is_refused_with_the_cause() {
    let cases: [(&[u8], &str); 7] = [
        (b"PK\x03\x04\x14\0", "no workbook"),
        (b"\xd0\xcf\x11\xe0\xa1", "no workbook"),
        (&zip_of(&[("xl/sharedStrings.xml", &vec![b' '; 65 << 20])]), "too large"),
        (b" \n;;\n", "No names"),
        (b"First name;Last name\n", "No names"),
        (&[b'x'; 200], "too long"),
        (&b"Some One\n".repeat(2001), "too many pupils"),
    ];
    for (bytes, cause) in cases {
        let found = ClassList::read(bytes.to_vec(), &[]).and_then(|list| list.class()).unwrap_err();
        assert!(found.to_string().contains(cause), "{cause}: {found}");
    }
}
