//! What can be wrong with any puzzle's setup or moves.

phrases! {
    VERBATIM Page "{0}" "{0}" "{0}" "{0}";
    LABELLED Status "{0}: {1}" "{0}: {1}" "{0}: {1}" "{0}: {1}";
    TWO_SENTENCES Status "{0} {1}" "{0} {1}" "{0} {1}" "{0} {1}";
    AT_LINE Status "line {0}: {1}" "{0}. sor: {1}" "riadok {0}: {1}" "vrstica {0}: {1}";
    NO_SETUP Status "There is no puzzle in this text." "Ebben a szövegben nincs feladvány." "V tomto texte nie je žiadna úloha." "V tem besedilu ni uganke.";
    UNKNOWN_VALUE Status "Unknown value '{1}' for '{0}'. Use {2}." "Ismeretlen '{0}' érték: '{1}'. Lehet: {2}." "Neznáma hodnota '{1}' pre '{0}'. Použi {2}." "Neznana vrednost '{1}' za '{0}'. Uporabi {2}.";
    NOT_A_COUNT Status "'{0}' must be a whole number, not '{1}'." "'{0}' értéke egész szám legyen, ne '{1}'." "'{0}' musí byť celé číslo, nie '{1}'." "'{0}' mora biti celo število, ne '{1}'.";
    KEY_TWICE Status "'{0}' is given twice, with different values." "'{0}' kétszer szerepel, más-más értékkel." "'{0}' je zadané dvakrát s rôznymi hodnotami." "'{0}' je podan dvakrat z različnima vrednostma.";
    KEY_BELOW Status "'{0}' belongs above the puzzle, not below it." "'{0}' a feladvány fölé való, nem alá." "'{0}' patrí nad úlohu, nie pod ňu." "'{0}' sodi nad uganko, ne pod njo.";
    OTHER_PUZZLE Status "This level is for the puzzle '{0}', not '{1}'." "Ez a pálya ehhez való: '{0}', nem ehhez: '{1}'." "Táto úroveň je pre hru '{0}', nie '{1}'." "Ta stopnja je za uganko '{0}', ne '{1}'.";
    TOO_MANY_LINES Status "The text has more than {0} lines." "A szöveg több mint {0} soros." "Text má viac ako {0} riadkov." "Besedilo ima več kot {0} vrstic.";
    UNKNOWN_TILE Status "Unknown tile '{0}' in column {1}. Use {2}" "Ismeretlen jel: '{0}' ({1}. oszlop). Lehet: {2}" "Neznámy znak '{0}' v stĺpci {1}. Použi {2}" "Neznan znak '{0}' v stolpcu {1}. Uporabi {2}";
    SHORT_ROW Status "This row is too short: {0} instead of {1} tiles." "Ez a sor túl rövid: {1} helyett {0} mező." "Tento riadok je prikrátky: políčok má {0}, nie {1}." "Ta vrstica je prekratka: polj ima {0} namesto {1}.";
    LONG_ROW Status "This row is too long: {0} instead of {1} tiles." "Ez a sor túl hosszú: {1} helyett {0} mező." "Tento riadok je pridlhý: políčok má {0}, nie {1}." "Ta vrstica je predolga: polj ima {0} namesto {1}.";
    GRID_TOO_LARGE Status "The grid is too large. The limit is {0} rows and {0} columns." "A rács túl nagy. Legfeljebb {0} sor és {0} oszlop lehet." "Mriežka je priveľká. Limit je {0} riadkov a {0} stĺpcov." "Mreža je prevelika. Meja je {0} vrstic in {0} stolpcev.";
    UNREADABLE_MOVE Status "'{0}' is not a move. Write moves like this: {1}" "'{0}' nem lépés. Így írd a lépéseket: {1}" "'{0}' nie je ťah. Ťahy píš takto: {1}" "'{0}' ni poteza. Poteze piši takole: {1}";
    AT_MOVE Status "move {0}: {1}" "{0}. lépés: {1}" "ťah {0}: {1}" "poteza {0}: {1}";
    NOT_TEXT Status "This is not a text file. Save it as plain text (.txt)." "Ez nem szövegfájl. Mentsd egyszerű szövegként (.txt)." "Toto nie je textový súbor. Ulož ho ako obyčajný text (.txt)." "To ni besedilna datoteka. Shrani jo kot navadno besedilo (.txt).";
    CANCELLED Coach "The search was stopped." "A keresés leállt." "Hľadanie bolo zastavené." "Iskanje je bilo ustavljeno.";
    WHICH_PUZZLE Status "This could be for two puzzles. Put the line 'puzzle: {0}' or 'puzzle: {1}' above it." "Ez két játékhoz is illik. Írd fölé ezt a sort: 'puzzle: {0}' vagy 'puzzle: {1}'." "Toto môže patriť dvom hrám. Napíš nad to riadok 'puzzle: {0}' alebo 'puzzle: {1}'." "To lahko velja za dve uganki. Nad to napiši vrstico 'puzzle: {0}' ali 'puzzle: {1}'.";
}
