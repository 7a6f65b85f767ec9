//! The robot's rules.

phrases! {
    NAME Tab "Robot" "Robot" "Robot" "Robot";
    NO_ROBOT Status "The maze has no robot. Put one + in it." "A labirintusban nincs robot. Tegyél bele egy + jelet." "V bludisku nie je robot. Pridaj jeden znak +." "V labirintu ni robota. Dodaj en znak +.";
    TWO_ROBOTS Status "A second robot: the first is on line {0}, and a maze has only one." "Második robot: az első helye: {0}. sor. Csak egy robot lehet." "Druhý robot: prvý je v riadku {0} a bludisko má len jedného." "Drugi robot: prvi je v vrstici {0}, labirint pa ima le enega.";
    TOO_MANY_PADS Status "There are more pads ({0}) than boxes ({1})." "Több a célmező ({0}), mint a láda ({1})." "Značiek ({0}) je viac ako debien ({1})." "Oznak ({0}) je več kot zabojev ({1}).";
    NO_GOAL Status "This maze has no pads, so there is nothing to solve." "Ebben a labirintusban nincs célmező, így nincs mit megoldani." "Toto bludisko nemá značky, takže niet čo riešiť." "Ta labirint nima oznak, zato ni česa reševati.";
    BLOCKED Status "The robot cannot move that way: something blocks it." "A robot nem tud arra menni: valami az útjában van." "Robot tadiaľ nemôže: niečo mu stojí v ceste." "Robot ne more v to smer: nekaj mu je na poti.";
    LOAD_BLOCKED Status "The robot cannot move that way: its box is blocked." "A robot nem tud arra menni: a ládája elakad." "Robot tadiaľ nemôže: jeho debna narazila." "Robot ne more v to smer: njegov zaboj se zatakne.";
    MUST_GLIDE Status "Under glide rules every slide runs to its end." "Csúszós szabályoknál minden csúszás a végéig tart." "Pri kĺzavých pravidlách ide každý sklz až do konca." "Pri drsnih pravilih gre vsako drsenje do konca.";
    HANDS_FULL Status "The robot already holds a box. Drop it first." "A robot már fog egy ládát. Előbb tedd le." "Robot už drží debnu. Najprv ju polož." "Robot že drži zaboj. Najprej ga odloži.";
    HANDS_EMPTY Status "The robot holds no box to drop." "A robotnál nincs láda, amit letehetne." "Robot nedrží debnu, ktorú by položil." "Robot ne drži zaboja, ki bi ga odložil.";
    NO_BOX_THERE Status "No such box touches the robot on that side." "Azon az oldalon nem ér ilyen láda a robothoz." "Na tej strane sa robota taká debna nedotýka." "Na tej strani se robota ne dotika tak zaboj.";
    STILL_HOLDING Status "The robot still holds a box." "A robot még fog egy ládát." "Robot ešte drží debnu." "Robot še drži zaboj.";
    BARE_PADS Status "{0} {0:pad has|pads have} no box yet." "Még {0} célmezőn nincs láda." "Ešte {0} {0:značka nemá|značky nemajú|značiek nemá} debnu." "Še {0} {0:oznaka nima|oznaki nimata|oznake nimajo|oznak nima} zaboja.";
}
