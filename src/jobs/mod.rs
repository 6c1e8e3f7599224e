//! What the commands do. A job takes plain values and returns a report; it prints nothing.

pub mod threads;
