//! Everything that is particular to one source language.

mod java;
