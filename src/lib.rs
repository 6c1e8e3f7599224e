//! Satsy finds code by what it does.

mod ir;
mod languages;
mod symbolic;
mod value;
