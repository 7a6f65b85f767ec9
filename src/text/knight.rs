//! The knight's rules.

phrases! {
    NAME Tab "Knight" "Huszár" "Jazdec" "Skakač";
    BAD_SETUP Status "'{0}' is not a board. Write rows x columns, such as 5x7, or a grid of . and x" "'{0}' nem tábla. Írd így: sor x oszlop (5x7), vagy rácsként . és x jelekkel." "'{0}' nie je šachovnica. Napíš riadky x stĺpce (5x7) alebo mriežku z . a x" "'{0}' ni plošča. Napiši vrstice x stolpce (5x7) ali mrežo iz . in x";
    BOARD_SIZE Status "A board needs from 1 to {0} squares." "A tábla legalább 1, legfeljebb {0} mezőből áll." "Šachovnica musí mať 1 až {0} políčok." "Plošča mora imeti od 1 do {0} polj.";
    TOO_LARGE_TO_SHOW Status "This board is too large to show. The limit is {0}x{0}." "Ez a tábla túl nagy a megjelenítéshez. A határ {0}x{0}." "Táto šachovnica je na zobrazenie priveľká. Limit je {0}x{0}." "Ta plošča je prevelika za prikaz. Meja je {0}x{0}.";
    OFF_BOARD Status "That square is not on the board." "Ez a mező nincs a táblán." "Toto políčko nie je na šachovnici." "Tega polja ni na plošči.";
    HOLE Status "That square is a hole." "Ez a mező lyuk." "Toto políčko je diera." "To polje je luknja.";
    VISITED Status "The knight has already visited that square." "Ezen a mezőn már járt a huszár." "Na tomto políčku už jazdec bol." "Na tem polju je skakač že bil.";
    NOT_A_LEAP Status "That is not a knight's move: two squares one way and one to the side." "Ez nem lóugrás: két mező előre és egy oldalra." "To nie je ťah jazdca: dve políčka rovno a jedno nabok." "To ni poteza skakača: dve polji naravnost in eno vstran.";
    SQUARES_LEFT Status "{0} {0:square is|squares are} still unvisited." "Még {0} mező hiányzik." "Ešte {0:zostáva|zostávajú|zostáva} {0} {0:políčko|políčka|políčok}." "{0:Manjka|Manjkata|Manjkajo|Manjka} še {0} {0:polje|polji|polja|polj}.";
    NOT_CLOSED Status "The tour is not closed: its last square is not a knight's move from its first." "Az út nem zárt: az utolsó mező nincs lóugrásra az elsőtől." "Cesta nie je uzavretá: z posledného políčka sa nedá skočiť na prvé." "Obhod ni sklenjen: z zadnjega polja ni mogoče skočiti na prvo.";
    GRID_SHAPE Page "A grid of move numbers for this board needs {0} x {1} entries, but this has {3} in {2} {2:line|lines}. Squares are written a1 b3." "Ehhez a táblához {0} x {1} lépésszám kell, de itt {2} sorban {3} van. A mezőket így írd: a1 b3." "Mriežka čísel ťahov musí mať {0} x {1} položiek, no táto ich má {3} (riadkov: {2}). Políčka sa píšu a1 b3." "Mreža številk potez mora imeti {0} x {1} vnosov, ta pa jih ima {3} (vrstic: {2}). Polja se pišejo a1 b3.";
    NUMBER_TWICE Status "The number {0} stands twice in the grid." "Ez a szám kétszer szerepel a rácsban: {0}." "Číslo {0} je v mriežke dvakrát." "Številka {0} je v mreži dvakrat.";
    NUMBER_MISSING Status "The number {0} is missing from the grid." "Ez a szám hiányzik a rácsból: {0}." "Číslo {0} v mriežke chýba." "Številka {0} manjka v mreži.";
}
