//! A strategy written out: all that simulation and the exact code know of one.
//!
//! A *plan* is how one turn is played: the chance of rolling at each choice that it can bring. Its
//! *ending* is the chance of each way in which that turn can end. A *playbook* has a plan for each
//! pair of scores that can arise. If the strategy reads `banked`, it has one such *layer* for each
//! number of banked turns.

mod choices;
mod cube;
mod endings;
mod odds;
mod plans;
mod playbook;
mod walk;

pub(crate) use self::choices::{Choice, Choices};
pub(crate) use self::cube::{Cube, ThreePlayerBook};
pub(crate) use self::endings::{Ending, Endings, Plan};
pub(crate) use self::odds::{Gains, Odds};
pub(crate) use self::plans::{NO_PLAN, Plans};
pub(crate) use self::playbook::{Games, Layer, Playbook};
pub(crate) use self::walk::Walk;
