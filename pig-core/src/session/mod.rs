//! A table of named seats, game after game.
