//! The sentences of the assignment, each of which is one check.

use crate::puzzles::gymnasts::{Corridor, Move, Refusal, Team};
use crate::text::{Phrase, gymnasts::judge};

macro_rules! rules {
    ($($rule:ident $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule {
            $($rule),*
        }

        impl Rule {
            pub const ALL: &[Rule] = &[$(Rule::$rule),*];

            pub fn name(self) -> &'static Phrase {
                [$(judge::$name),*][self as usize]
            }
        }
    };
}

rules! {
    Start START,
    Instructions INSTRUCTIONS,
    Wording WORDING,
    BoardLines BOARD_LINES,
    Counter COUNTER,
    StepForward STEP_FORWARD,
    JumpForward JUMP_FORWARD,
    StepBack STEP_BACK,
    JumpBack JUMP_BACK,
    OverTeamMate OVER_TEAM_MATE,
    TooFar TOO_FAR,
    FromGap FROM_GAP,
    OntoGymnast ONTO_GYMNAST,
    OutOfRange OUT_OF_RANGE,
    Negative NEGATIVE,
    BothFields BOTH_FIELDS,
    AfterIllegal AFTER_ILLEGAL,
    QuitAtFirst QUIT_AT_FIRST,
    QuitAtSecond QUIT_AT_SECOND,
    NoEarlyEnd NO_EARLY_END,
    Ending ENDING,
    AutoPrinted AUTO_PRINTED,
    AutoLegal AUTO_LEGAL,
    AutoFromStart AUTO_FROM_START,
    AutoFromAnywhere AUTO_FROM_ANYWHERE,
    AutoShortest AUTO_SHORTEST,
}

impl Rule {
    /// The rules that each forbid one kind of move.
    pub const REFUSING: [Rule; 6] = [
        Rule::OverTeamMate,
        Rule::TooFar,
        Rule::FromGap,
        Rule::OntoGymnast,
        Rule::OutOfRange,
        Rule::Negative,
    ];

    /// Whether a program keeps it by refusing everything, or by ending at once.
    pub fn is_kept_by_idling(self) -> bool {
        use Rule::*;
        Rule::REFUSING.contains(&self)
            || [Wording, BothFields, AfterIllegal, QuitAtFirst, QuitAtSecond].contains(&self)
    }

    pub fn is_required(self) -> bool {
        self != Rule::AutoShortest
    }

    /// The rule that allows or forbids a typed pair of fields.
    pub fn of_pair(corridor: &Corridor, from: i32, to: i32) -> Rule {
        let Some(mv) = as_move(from, to) else { return Rule::Negative };
        match corridor.check(mv) {
            Err(Refusal::NoSuchField { .. }) => Rule::OutOfRange,
            Err(Refusal::NobodyThere) => Rule::FromGap,
            Err(Refusal::Occupied) => Rule::OntoGymnast,
            Err(Refusal::TooFar) => Rule::TooFar,
            Err(Refusal::OwnTeam) => Rule::OverTeamMate,
            Ok(()) => match (is_forward(corridor, mv), mv.is_jump()) {
                (true, false) => Rule::StepForward,
                (true, true) => Rule::JumpForward,
                (false, false) => Rule::StepBack,
                (false, true) => Rule::JumpBack,
            },
        }
    }
}

pub fn as_move(from: i32, to: i32) -> Option<Move> {
    Some(Move { from: from.try_into().ok()?, to: to.try_into().ok()? })
}

/// Whether a legal move takes its gymnast towards the side where the team must end.
pub fn is_forward(corridor: &Corridor, mv: Move) -> bool {
    (corridor.fields()[mv.from] == Some(Team::Hungarian)) == (mv.to > mv.from)
}
