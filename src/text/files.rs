//! Files, saves and folders of levels.

phrases! {
    NOT_FOUND Status "There is no such file or folder." "Nincs ilyen fájl vagy mappa." "Taký súbor alebo priečinok neexistuje." "Take datoteke ali mape ni.";
    NOT_PERMITTED Status "Access is denied, or the disk is read-only." "Nincs jogosultság, vagy a lemez írásvédett." "Prístup je odopretý alebo je disk len na čítanie." "Dostop je zavrnjen ali pa je disk samo za branje.";
    DISK_FULL Status "The disk is full." "Megtelt a lemez." "Disk je plný." "Disk je poln.";
    IS_FOLDER Status "This is a folder, not a file." "Ez mappa, nem fájl." "Toto je priečinok, nie súbor." "To je mapa, ne datoteka.";
    TOO_LARGE Status "It is too large. The limit is {0} MiB." "Túl nagy. A határ {0} MiB." "Je to priveľké. Limit je {0} MiB." "Preveliko je. Meja je {0} MiB.";
    CROWDED_FOLDER Status "The folder has more than {0} entries." "A mappában több mint {0} elem van." "Priečinok má viac ako {0} položiek." "Mapa ima več kot {0} vnosov.";
    EMPTY_PACK Status "This folder has no level files (.txt)." "Ebben a mappában nincs pályafájl (.txt)." "V tomto priečinku nie sú súbory úrovní (.txt)." "V tej mapi ni datotek s stopnjami (.txt).";
    NOT_A_BITMAP Status "This is not a BMP picture." "Ez nem BMP-kép." "Toto nie je obrázok BMP." "To ni slika BMP.";
    DAMAGED_BITMAP Status "The picture is damaged or cut short." "A kép sérült vagy csonka." "Obrázok je poškodený alebo neúplný." "Slika je poškodovana ali okrnjena.";
    BITMAP_SIZE Status "The picture is {0}x{1} pixels, not 16x16." "A kép mérete {0}x{1}, nem 16x16." "Obrázok má rozmer {0}x{1}, nie 16x16." "Slika meri {0}x{1}, ne 16x16.";
    BUILT_IN_ROBOT Status "{0}: {1} The built-in robot stands in." "{0}: {1} Helyette a beépített robot látszik." "{0}: {1} Použije sa vstavaný robot." "{0}: {1} Sliko nadomešča vgrajeni robot.";
    NEWER Status "A newer Quadrille wrote this file (format {0})." "Ezt a fájlt újabb Quadrille írta (formátum: {0})." "Tento súbor zapísal novší Quadrille (formát {0})." "To datoteko je zapisal novejši Quadrille (oblika {0}).";
    NOT_OURS Status "It does not begin with the line 'quadrille {0}', so it is another kind of file." "Nem 'quadrille {0}' sorral kezdődik, tehát másfajta fájl." "Nezačína sa riadkom 'quadrille {0}', takže je to iný druh súboru." "Ne začne se z vrstico 'quadrille {0}', zato je to druga vrsta datoteke.";
    CUT_SHORT Status "Part of the file is missing." "A fájl egy része hiányzik." "Časť súboru chýba." "Del datoteke manjka.";
    UNEXPECTED Status "'{0}' makes no sense here." "Ez itt értelmetlen: '{0}'." "'{0}' tu nedáva zmysel." "'{0}' tu nima smisla.";
    LEFT_NEWER Status "{0} is from a newer Quadrille and stays untouched, so this part of your play is not saved." "{0}: újabb Quadrille írta, ezért érintetlen marad, és a játéknak ez a része nem mentődik." "{0} je z novšieho Quadrille a ostane nedotknutý, takže táto časť hry sa neukladá." "{0} je iz novejšega programa in ostane nedotaknjena, zato se ta del igre ne shranjuje.";
    SET_ASIDE Status "A damaged file was set aside as {0}. {1}" "Egy sérült fájl félretéve ezen a néven: {0}. {1}" "Poškodený súbor bol odložený ako {0}. {1}" "Poškodovana datoteka je odložena kot {0}. {1}";
    CANNOT_SAVE Status "Your play cannot be saved, but you can go on. {0}" "A játék nem menthető, de folytathatod. {0}" "Hru nemožno uložiť, ale môžeš pokračovať. {0}" "Igre ni mogoče shraniti, a lahko nadaljuješ. {0}";
    WRITTEN Status "Saved: {0}" "Mentve: {0}" "Uložené: {0}" "Shranjeno: {0}";
    WRONG_EXTENSION Status "The name must end in {0}" "A név vége ez legyen: {0}" "Názov sa musí končiť na {0}" "Ime se mora končati z {0}";
    CHALLENGES Label "Challenges" "Feladványok" "Výzvy" "Izzivi";
    CHAPTER_1 Label "First steps" "Első lépések" "Prvé kroky" "Prvi koraki";
    CHAPTER_2 Label "Heavy lifting" "Nehéz teher" "Ťažký náklad" "Težko breme";
    CHAPTER_3 Label "Stepping stones" "Lépőkövek" "Odrazové mostíky" "Odskočne deske";
    CHAPTER_4 Label "The warehouse" "A raktár" "Sklad" "Skladišče";
    CHAPTER_5 Label "Master class" "Mesterkurzus" "Majstrovská trieda" "Mojstrski tečaj";
    FREE_PLAY Label "Free play" "Szabad játék" "Voľná hra" "Prosta igra";
    NOT_A_FOLDER Status "There is a file where a folder should be." "Mappa helyett fájl van ezen a helyen." "Na mieste priečinka je súbor." "Namesto mape je tu datoteka.";
}

/// The names of the folders under `levels/robot/`, in order.
pub const ROBOT_CHAPTERS: [&super::Phrase; 6] =
    [CHAPTER_1, CHAPTER_2, CHAPTER_3, CHAPTER_4, CHAPTER_5, FREE_PLAY];
