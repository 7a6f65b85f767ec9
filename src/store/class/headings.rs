//! The words that registers print above and below a class. No translation changes them.
//!
//! Each is only a sign: [`header`](super::header) and [`rows`](super::rows) want more than a word.

use crate::text::accents::plain_words;
use std::sync::LazyLock;

/// For each language, its words for the family name, the given or middle name, any name, the pupil and
/// the whole; and then those that stand only beside another.
const NAME_WORDS: [&str; 12] = [
    "surname surnames family last lastname familyname | first firstname given givenname forename forenames \
     middle middlename | name names | pupil pupils student students learner learners child \
     participant | full fullname display displayname | s legal christian",
    "vezetéknév vezetékneve családnév családneve családi | keresztnév keresztneve utónév utóneve | név nevek \
     | tanuló tanulók diák diákok névsor | teljes | neve viselt",
    "priezvisko | krstné | meno | žiak žiaci žiačka študent študenti | celé | žiaka študenta ka ke",
    "priimek prezime | | ime imena | učenec učenci učenka dijak dijaki učenik | polno | učenca dijaka ka ke",
    "příjmení | křestní | jméno jména | žák žáci student | celé | žáka studenta",
    "nachname familienname zuname | vorname vornamen rufname | name namen | schüler schülerin | vollständiger | in",
    "nazwisko | imię imiona | | uczeń uczniowie | | ucznia drugie",
    "famille | prénom prénoms | nom noms | élève élèves | complet | l",
    "apellido apellidos apelido sobrenome cognome | | nombre nombres nome | alumno alumnos estudiante aluno \
     alunno studente | completo | primer segundo paterno materno s a",
    "familie | prenume prenumele | nume numele | elev elevi | complet | elevului",
    "achternaam | voornaam roepnaam tussenvoegsel | naam | leerling | volledige |",
    "фамилия прізвище презиме | имя ім отчество батькові | име | ученик учень | фио піб | я по",
];
/// They count only inside a heading, since one may also be an initial.
const JOINING: &str = "and of the és a in i und et de del y e si";
const ID: &str = "id uid identifier sourcedid userid username login idnumber upn azonosító azonosítója törzsszám \
                  felhasználónév identifikátor identifikačné eduid šifra vpisna uporabniško emšo kennung";
/// None of them is anybody's name.
const SUMMARY: &str = "total totals average averages class list number of pupils students \
                       összesen létszám átlag átlaga osztály osztályátlag névsor \
                       spolu celkom počet priemer trieda triedy zoznam žiakov \
                       skupaj število povprečje razred razreda seznam učencev";

/// What a column's heading says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Family,
    Given,
    /// The whole name, or else the part that no other column has.
    Name,
    Pupil,
    Full,
}

const HEADINGS: [Heading; 5] =
    [Heading::Family, Heading::Given, Heading::Name, Heading::Pupil, Heading::Full];

static LANGUAGES: LazyLock<[Vec<Vec<String>>; NAME_WORDS.len()]> =
    LazyLock::new(|| NAME_WORDS.map(|groups| groups.split('|').map(plain_words).collect()));

/// `None` unless all of the cell speaks of the pupil's name, as "Mother's name" does not. With the
/// number of its words that do.
fn heading(words: &[String], language: &[Vec<String>], joining: &[String]) -> Option<(Heading, usize)> {
    let is_inside = |at: usize| at > 0 && at + 1 < words.len();
    let is_joining = |at: usize| is_inside(at) && joining.contains(&words[at]);
    if !(0..words.len()).all(|at| is_joining(at) || language.iter().any(|group| group.contains(&words[at]))) {
        return None;
    }
    let count =
        |heading: Heading| words.iter().filter(|word| language[heading as usize].contains(word)).count();
    let has = |heading: Heading| count(heading) > 0;
    let is_joined = (0..words.len()).any(is_joining);
    let has_both = has(Heading::Family) && has(Heading::Given)
        || is_joined && has(Heading::Name) && (has(Heading::Family) != has(Heading::Given));
    let found = if has_both || has(Heading::Full) {
        Heading::Full
    } else {
        HEADINGS.into_iter().find(|&one| has(one))?
    };
    Some((found, HEADINGS.into_iter().map(count).sum()))
}

/// What each cell says of the name, in the one language that explains most; and how many words say so.
pub fn name_headings(row: &[String]) -> (Vec<Option<Heading>>, usize) {
    let joining = plain_words(JOINING);
    let cells: Vec<Vec<String>> = row.iter().map(|cell| plain_words(cell)).collect();
    let in_language = |language: &Vec<Vec<String>>| {
        let found: Vec<_> = cells.iter().map(|words| heading(words, language, &joining)).collect();
        let words = found.iter().flatten().map(|(_, words)| words).sum();
        (found.into_iter().map(|found| found.map(|(heading, _)| heading)).collect(), words)
    };
    LANGUAGES.iter().rev().map(in_language).max_by_key(|(_, words)| *words).unwrap_or_default()
}

pub fn is_id_heading(cell: &str) -> bool {
    let known = plain_words(ID);
    let words = plain_words(cell);
    words.iter().any(|word| known.contains(word)) || words == ["user", "name"]
}

/// Whether all of a text's words speak of the whole class, as "Class average" does.
pub fn is_summary(text: &str) -> bool {
    static KNOWN: LazyLock<Vec<String>> = LazyLock::new(|| plain_words(SUMMARY));
    let mut words = plain_words(text);
    words.retain(|word| word.starts_with(char::is_alphabetic));
    !words.is_empty() && words.iter().all(|word| KNOWN.contains(word))
}
