//! The parts of the profile that a page can ask to read.

use crate::homework::HomeworkSlot;
use crate::host::{Folders, Storage};
use crate::profile::{CurrentPlayer, Packs, Profile, Teacher};
use crate::store::settings::Settings;

pub trait Part {
    type Lent<'a>: Copy;

    fn lend(profile: &Profile) -> Self::Lent<'_>;
}

pub type Lent<'a, P> = <P as Part>::Lent<'a>;

impl Part for () {
    type Lent<'a> = ();

    fn lend(_: &Profile) {}
}

impl<A: Part, B: Part> Part for (A, B) {
    type Lent<'a> = (Lent<'a, A>, Lent<'a, B>);

    fn lend(profile: &Profile) -> Self::Lent<'_> {
        (A::lend(profile), B::lend(profile))
    }
}

macro_rules! parts {
    ($($part:ty => $field:ident),*) => {$(
        impl Part for $part {
            type Lent<'a> = &'a $part;

            fn lend(profile: &Profile) -> &$part {
                &profile.$field
            }
        }
    )*};
}

parts!(Settings => settings, CurrentPlayer => player, HomeworkSlot => homework, Packs => packs, Teacher => teacher);

/// The user's own files and folders.
#[derive(Clone, Copy)]
pub struct Disk<'a> {
    pub storage: &'a dyn Storage,
    pub folders: &'a Folders,
}

impl Part for Disk<'static> {
    type Lent<'a> = Disk<'a>;

    fn lend(profile: &Profile) -> Disk<'_> {
        Disk { storage: profile.host.storage(), folders: profile.host.folders() }
    }
}

/// Whether the course's code is confined, or the player has agreed to run it all the same.
pub struct MayRunCode;

impl Part for MayRunCode {
    type Lent<'a> = bool;

    fn lend(profile: &Profile) -> bool {
        profile.trusts_code || profile.host.runner().is_sandboxed()
    }
}
