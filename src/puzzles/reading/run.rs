//! What a puzzle finds in an output: runs of text that may be answers, and ways to read them.

use super::output::Span;
use crate::puzzles::MoveError;
use crate::text::{Message, reading};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// A way to write an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// Its name in JSON.
    pub id: Cow<'static, str>,
    /// It follows "Read as".
    pub description: Message,
}

impl Form {
    const OWN_ID: &str = "notation";

    pub fn new(id: &'static str, description: impl Into<Message>) -> Form {
        Form { id: id.into(), description: description.into() }
    }

    /// Quadrille's own notation, with nothing else in the text.
    pub fn own() -> Form {
        Form::new(Form::OWN_ID, reading::OWN_NOTATION)
    }

    /// The same moves as in Quadrille's own notation, picked out of other text.
    pub fn embedded() -> Form {
        Form::new("notation-in-text", reading::NOTATION_IN_TEXT)
    }

    pub fn is_own(&self) -> bool {
        self.id == Form::OWN_ID
    }

    /// The sentence that says how an output was read.
    pub fn sentence(&self) -> Message {
        crate::msg!(reading::READ_AS, self.description.clone())
    }
}

/// How well a reading suits a run. Each move is compared only with the one before, so that one
/// mistake does not count against all that follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    pub fitting: usize,
    pub misfits: usize,
}

impl Fit {
    /// One slip, such as two moves swapped, makes no more misfits than this.
    pub const SLIP: usize = 4;
    /// For a run that can be nothing but an answer.
    pub const CERTAIN: Fit = Fit { fitting: usize::MAX / 8, misfits: 0 };

    pub fn of(fits: impl Iterator<Item = bool>) -> Fit {
        fits.fold(Fit::default(), |fit, fits| Fit {
            fitting: fit.fitting + usize::from(fits),
            misfits: fit.misfits + usize::from(!fits),
        })
    }

    pub fn is_certain(self) -> bool {
        self.fitting == Fit::CERTAIN.fitting
    }

    /// Whether three moves in five fit, and too many for chance.
    pub fn is_plain(self) -> bool {
        self.fitting >= 3 && self.fitting * 2 >= self.misfits * 3
    }

    /// Whether a reading is worth keeping: one that is too short to be plain can still be right.
    pub fn is_possible(self) -> bool {
        self.is_plain() || self.misfits == 0 && self.fitting > 0
    }
}

#[derive(Clone, Debug)]
pub struct Reading<M> {
    pub form: Form,
    pub moves: Vec<(M, Span)>,
    /// What follows the moves, if it is meant as a move but cannot be one.
    pub fault: Option<(MoveError, Span)>,
    pub fit: Fit,
}

impl<M> Reading<M> {
    pub fn new(form: Form, moves: Vec<(M, Span)>, fit: Fit) -> Self {
        Reading { form, moves, fault: None, fit }
    }
}

/// What a run is if none of its readings fits plainly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Noise,
    /// An answer, but for a different setup.
    OtherSetup,
    /// It may be a damaged answer, so that no other answer is right beside it.
    Doubtful,
}

#[derive(Debug)]
pub struct Run<M> {
    pub span: Span,
    /// The likeliest first.
    pub readings: Vec<Reading<M>>,
    pub unfit: Unfit,
}

impl<M> Run<M> {
    /// A run with one reading, which is noise unless that fits.
    pub fn single(span: Span, reading: Reading<M>) -> Self {
        Run { span, readings: vec![reading], unfit: Unfit::Noise }
    }

    /// A run that says something untrue, and has no moves.
    pub fn false_statement(span: Span, form: Form, reason: Message) -> Self {
        let fault = Some((MoveError::FalseStatement(reason), span));
        Run::single(span, Reading { form, moves: Vec::new(), fault, fit: Fit::CERTAIN })
    }

    /// The same run with moves of another type.
    pub fn map<N>(self, convert: fn(M) -> N) -> Run<N> {
        let readings = self.readings.into_iter().map(|Reading { form, moves, fault, fit }| Reading {
            form,
            moves: moves.into_iter().map(|(mv, span)| (convert(mv), span)).collect(),
            fault,
            fit,
        });
        Run { span: self.span, readings: readings.collect(), unfit: self.unfit }
    }
}

/// Takes the runs that a puzzle finds, in any order.
pub type Offer<'a, M> = &'a mut dyn FnMut(Run<M>);
