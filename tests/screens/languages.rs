//! Every screen has room for its text in every language.

use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::window_on;

use quadrille::store::languages;
use quadrille::store::settings::Settings;
use quadrille::store::stored::Stored;
use quadrille::ui::Options;
use std::rc::Rc;

#[test]
fn an_unknown_language_in_the_settings_is_kept() {
    let text = Settings::default().to_text().replace("auto", "cs");
    let settings = Settings::read(&text).unwrap();
    assert_eq!((settings.language.as_deref(), settings.to_text()), (Some("cs"), text));
}

#[test]
fn the_window_takes_the_first_system_language_that_it_has_and_names_a_broken_file() {
    let disk = MemoryDisk::default();
    let start = || {
        let mut host = MemoryHost::new(&disk);
        host.locales = ["cs", "sk", "en"].map(str::to_owned).to_vec();
        let (languages, alerts) = languages::load(&host);
        window_on(&Rc::new(host), Options { languages, alerts, ..Options::default() })
    };
    start().place_of("Späť");
    disk.put("config/locales/cs.po", "msgid \"Undo\"\nmsgstr \"Zpět\"\n\nmsgid \"Redo\"\nmsgstr Znovu\n");
    start().sees("cs.po: line 5").sees("Redo").place_of("Zpět");
}
