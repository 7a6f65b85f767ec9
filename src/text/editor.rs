//! The maze editor.

phrases! {
    STATUS Status "Paint with the mouse, or move with the arrows and type x . k o + for wall, floor, box, pad, robot. Tab reaches the buttons." "Fess az egérrel, vagy mozogj a nyilakkal, és írd: x . k o + (fal, padló, láda, célmező, robot). Tab: gombok." "Kresli myšou alebo sa hýb šípkami a píš x . k o + (stena, podlaha, debna, značka, robot). Tab vedie na tlačidlá." "Riši z miško ali se premikaj s puščicami in tipkaj x . k o + (zid, tla, zaboj, oznaka, robot). Tab vodi na gumbe.";
    TITLING Status "Type the level's title, then press Enter." "Írd be a pálya címét, majd nyomj Entert." "Napíš názov úrovne a stlač Enter." "Vpiši naslov stopnje in pritisni Enter.";
    TITLE Label "Title (optional)" "Cím (nem kötelező)" "Názov (nepovinný)" "Naslov (neobvezno)";
    WALL Tab "Wall" "Fal" "Stena" "Zid";
    FLOOR Tab "Floor" "Padló" "Podlaha" "Tla";
    BOX Tab "Box" "Láda" "Debna" "Zaboj";
    PAD Tab "Pad" "Célmező" "Značka" "Oznaka";
    ROBOT Tab "Robot" "Robot" "Robot" "Robot";
    BRUSH_TIP Status "Paint with: {0}. Its key is {1}" "Festés ezzel: {0}. Billentyűje: {1}" "Kresliť: {0}. Kláves je {1}" "Riši: {0}. Tipka je {1}";
    WIDTH Tab "Width" "Szélesség" "Šírka" "Širina";
    HEIGHT Tab "Height" "Magasság" "Výška" "Višina";
    RESIZE_TIP Status "Add or remove a row or column at the right or the bottom. It can be undone." "Sor vagy oszlop hozzáadása, illetve törlése jobbra vagy alul. Visszavonható." "Pridať alebo odobrať riadok či stĺpec vpravo alebo dole. Dá sa to vrátiť." "Dodaj ali odstrani vrstico ali stolpec desno ali spodaj. To je mogoče razveljaviti.";
    FREE Button "Rules: free" "Szabad mozgás" "Voľné pravidlá" "Prosta pravila";
    GLIDE Button "Rules: glide" "Csúszós mozgás" "Kĺzavé pravidlá" "Drsna pravila";
    RULES_TIP Status "Switch the rules. Free: the robot can be steered and stopped. Glide: every slide runs to its end." "Szabályváltás. Szabad: a robot irányítható és megállítható. Csúszós: minden csúszás a végéig tart." "Prepnúť pravidlá. Voľné: robota možno riadiť a zastaviť. Kĺzavé: každý sklz ide až do konca." "Zamenjaj pravila. Prosta: robota lahko usmerjaš in ustaviš. Drsna: vsako drsenje gre do konca.";
    PLAY Button "Play it" "Kipróbálás" "Zahrať si" "Igraj";
    PLAY_TIP Status "Play this maze now (Ctrl+P). The editor keeps it." "Próbáld ki most (Ctrl+P). A szerkesztőben megmarad." "Zahrať si toto bludisko (Ctrl+P). V editore zostane." "Igraj ta labirint (Ctrl+P). V urejevalniku ostane.";
    NEW Button "New maze" "Új pálya" "Nové bludisko" "Nov labirint";
    RESUMED Status "Here is the maze that you have not saved yet." "Itt a pálya, amelyet még nem mentettél el." "Tu je bludisko, ktoré ešte nie je uložené." "Tu je labirint, ki še ni shranjen.";
    DISCARD Status "The maze in the editor is not saved. Go on without saving it?" "A szerkesztőben lévő pálya nincs elmentve. Folytatod mentés nélkül?" "Bludisko v editore nie je uložené. Pokračovať bez uloženia?" "Labirint v urejevalniku ni shranjen. Nadaljujem brez shranjevanja?";
    SOLVABLE Coach "Solvable in {0} {0:move|moves}." "Megoldható {0} lépésben." "Riešiteľné na {0} {0:ťah|ťahy|ťahov}." "Rešljivo v {0} {0:potezi|potezah|potezah|potezah}.";
    SOLVABLE_WITHIN Coach "Solvable in at most {0} {0:move|moves}." "Megoldható legfeljebb {0} lépésben." "Riešiteľné najviac na {0} {0:ťah|ťahy|ťahov}." "Rešljivo v največ {0} {0:potezi|potezah|potezah|potezah}.";
    UNSOLVABLE Label "Not solvable." "Nem oldható meg." "Neriešiteľné." "Ni rešljivo.";
}
