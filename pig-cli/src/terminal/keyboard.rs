//! Which person has the keyboard, so that one's spare Enters never roll for the next.

use pig_core::session::History;

#[derive(Default)]
pub struct Keyboard {
    /// The seat of the last person to have a turn.
    holder: Option<usize>,
    /// Whether it has passed to another since the last question.
    has_passed: bool,
}

impl Keyboard {
    /// Called before each move: whether it asks a person who has just taken over from another.
    pub fn changes_hands(&mut self, history: &History) -> bool {
        let seat = history.state().current();
        if !history.lineup().players()[seat].is_human() {
            return false;
        }
        self.has_passed |= self.holder.replace(seat).is_some_and(|last| last != seat);
        history.state().situation().is_some() && std::mem::take(&mut self.has_passed)
    }
}
