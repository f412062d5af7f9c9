//! How large a record may be.

/// The most bytes in a header, which may hold a whole outcome table.
pub(super) const HEADER_LIMIT: u64 = 16 << 20;

/// The most bytes in any other line.
pub(super) const LINE_LIMIT: u64 = 64 << 10;

/// The most bytes in a record that is read.
pub(super) const SIZE_LIMIT: u64 = 128 << 20;
