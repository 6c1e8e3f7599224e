//! What the commands do. A job takes plain values and returns a report; it prints nothing.

pub mod call;
pub mod clones;
pub mod compare;
pub mod complete;
pub mod doctor;
pub mod evaluate;
pub mod explain;
pub mod files;
pub mod function;
pub mod index;
pub mod patching;
pub mod problems;
pub mod repair;
pub mod search;
pub mod similar;
pub mod sql;
pub mod threads;
pub mod train;
