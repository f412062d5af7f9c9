//! What the coach makes of a game.

use pig_core::exact::{Coach, Review, ReviewedMistake};
use pig_core::session::History;
use pig_support::progress;

pub struct Verdict {
    pub coach: Coach,
    pub review: Review,
}

impl Verdict {
    pub fn of(history: &History) -> pig_core::Result<Self> {
        let (lineup, bar) = (history.lineup(), progress::solving());
        let coach = Coach::with_progress(lineup.rules(), lineup.players().len(), &bar)?;
        let review = coach.review(lineup.opening(), history.events())?;
        Ok(Self { coach, review })
    }

    pub fn severity(&self, made: &ReviewedMistake) -> &'static str {
        let severity = self.coach.severity(made.mistake.cost);
        severity.unwrap_or_default()
    }

    pub fn reason(&self, made: &ReviewedMistake) -> String {
        let reason = (self.coach).reason(made.mistake.score, made.opponents(), made.mistake.turn);
        reason.unwrap_or_default()
    }
}
