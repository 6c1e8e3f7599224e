//! Java.

mod pure;
