//! Satsy finds code by what it does.

mod ir;
mod languages;
mod solver;
mod symbolic;
mod value;
