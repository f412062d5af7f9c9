//! Players as the command line names them, which may be by level.

use pig_core::Rules;
pub use pig_core::session::SeatSpec as PlayerArg;

/// The seats that `players` stand for under `rules`.
pub fn seats(players: &[PlayerArg], rules: &Rules) -> Vec<PlayerArg> {
    players.iter().map(|seat| seat.resolve(rules)).collect()
}
