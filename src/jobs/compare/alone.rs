//! What one function is meant to be given, found as if it were compared with itself.

use super::constants::constants;
use super::pair::Pair;
use super::side::Side;
use super::signature::{Way, signatures};
use super::typing::{Typing, typings};
use crate::jobs::function::{Home, NOT_PLAIN};
use crate::languages::Program;
use crate::runtime::inputs::Inputs;
use crate::similarity::difference::Throws;

pub struct Alone<'a> {
    /// It is only ever evaluated.
    pub side: Side<'a>,
    /// For the parameters that cannot be left out, the likeliest first.
    pub typings: Vec<Typing>,
    pub inputs: Inputs,
}

impl<'a> Alone<'a> {
    /// An error is why it cannot be called.
    pub fn new(home: &'a Home, program: &'a dyn Program, way: Way<'a>) -> Result<Self, String> {
        let side = || Side::new(home, program, way, None, None);
        let sides = [side()?, side()?];
        let pair = Pair {
            constants: constants(&sides[0]),
            sides,
            assumptions: Vec::new(),
            throws: Throws::Alike,
            deadline: None,
        };
        let needed = way
            .1
            .parameters
            .iter()
            .take_while(|one| !one.may_be_omitted())
            .count();
        let signature = signatures(way.1, way.1)
            .into_iter()
            .min_by_key(|one| one.len().abs_diff(needed));
        let inputs = Inputs::new(0).around(pair.constants.clone());
        let typings = typings(&pair, &signature.ok_or(NOT_PLAIN)?, &inputs);
        let [side, _] = pair.sides;
        Ok(Self {
            side,
            typings,
            inputs,
        })
    }
}
