//! Sweeps, round robins and rankings.
