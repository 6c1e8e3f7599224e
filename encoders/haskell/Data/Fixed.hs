-- Division with a remainder, on any real numbers.
module Data.Fixed (div', divMod', mod') where

import Prelude

div' :: (Real a, Integral b) => a -> a -> b
div' x y = floor (toRational x / toRational y)

divMod' :: (Real a, Integral b) => a -> a -> (b, a)
divMod' x y = let whole = div' x y in (whole, x - fromIntegral whole * y)

mod' :: Real a => a -> a -> a
mod' x y = x - fromInteger (div' x y) * y
