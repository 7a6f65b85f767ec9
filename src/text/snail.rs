//! The snail's rules and verdicts.

phrases! {
    NAME Tab "Snail" "Csiga" "Slimák" "Polž";
    WRONG_CHARACTER Status "Wrong character at position {0}. Use U, D, L and R, each with an optional count of 1 or more." "Hibás karakter: {0}. hely. Használható: U, D, L és R, utánuk legalább 1 értékű szám állhat." "Nesprávny znak na {0}. mieste. Použi U, D, L a R; za písmenom môže byť počet od 1." "Napačen znak na {0}-tem mestu. Dovoljeni so znaki: U, D, L in R.";
    TOO_LONG Status "The walk is too long at position {0}. The limit is {1} steps." "A séta túl hosszú ({0}. hely). A határ {1} lépés." "Cesta je na {0}. mieste pridlhá. Limit je {1} krokov." "Pot je na {0}-tem mestu predolga. Meja je {1} korakov.";
    ENDS_AT Status "Pepe will arrive at the point: {0}" "Pepe ebbe a pontba érkezik: {0}" "Pepe príde do bodu: {0}" "Pepe bo prišel v točko: {0}";
    SHORTER_IS Status "The shorter walk is: {0}." "A rövidebb út: {0}." "Kratšia cesta je: {0}." "Krajša pot je: {0}.";
    NO_SHORTER Status "There is no shorter walk." "Nincs rövidebb út." "Kratšia cesta neexistuje." "Krajša pot ne obstaja.";
    STAY_HOME Status "The shorter walk is for Pepe not to set out at all." "A rövidebb út az, ha Pepe el sem indul." "Kratšia cesta je, ak Pepe vôbec nevyrazí." "Krajša pot je, če se Pepe na pot ne odpravi.";
    NOT_TAKEN Status "Pepe never took that step, in that direction, from {0}." "Pepe innen sosem lépett arra: {0}." "Pepe z bodu {0} týmto smerom nikdy nešiel." "Pepe iz točke {0} ni nikoli stopil v to smer.";
    LOOP Status "That step makes a loop: the walk has already been at {0}." "Ez a lépés hurkot zár: az út már járt itt: {0}." "Tento krok vytvorí slučku: cesta už bola v bode {0}." "Ta korak naredi zanko: pot je že bila v točki {0}.";
    NOT_AT_END Status "The walk stops at {0}, but Pepe ends at {1}." "Az út vége {0}, de Pepe ide érkezik: {1}." "Cesta končí v bode {0}, ale Pepe príde do {1}." "Pot se konča v {0}, Pepe pa pride v {1}.";
    GENERATED_TITLE Tab "Walk" "Séta" "Cesta" "Pot";
}
