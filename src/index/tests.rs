//! The index as a whole: what it redoes, and what it must never answer from.
