-- Types whose ranges can index an array.
module Data.Ix (Ix (..)) where

import Prelude
import Satsy.Classes (unworded)
import Satsy.Sized (Sized, Width)

class Ord a => Ix a where
  range :: (a, a) -> [a]
  inRange :: (a, a) -> a -> Bool

  index :: (a, a) -> a -> Int
  index bounds x
    | inRange bounds x = length (takeWhile (/= x) (range bounds))
    | otherwise = unworded

  rangeSize :: (a, a) -> Int
  rangeSize bounds@(_, high)
    | inRange bounds high = index bounds high + 1
    | otherwise = 0

between :: Ord a => (a, a) -> a -> Bool
between (low, high) x = low <= x && x <= high

offset :: (Ord a, Enum a) => (a, a) -> a -> Int
offset bounds@(low, _) x
  | between bounds x = fromEnum x - fromEnum low
  | otherwise = unworded

instance Ix Int where
  range = uncurry enumFromTo
  inRange = between
  index = offset

instance Ix Integer where
  range = uncurry enumFromTo
  inRange = between
  index = offset

instance Ix Char where
  range = uncurry enumFromTo
  inRange = between
  index = offset

instance Ix Bool where
  range = uncurry enumFromTo
  inRange = between
  index = offset

instance Width width => Ix (Sized width) where
  range = uncurry enumFromTo
  inRange = between
  index = offset

instance (Ix a, Ix b) => Ix (a, b) where
  range ((a, b), (x, y)) = [(i, j) | i <- range (a, x), j <- range (b, y)]
  inRange ((a, b), (x, y)) (i, j) = inRange (a, x) i && inRange (b, y) j
  index ((a, b), (x, y)) (i, j) = index (a, x) i * rangeSize (b, y) + index (b, y) j

instance (Ix a, Ix b, Ix c) => Ix (a, b, c) where
  range (low, high) = [(i, j, k) | ((i, j), k) <- range (paired low, paired high)]
  inRange (low, high) = inRange (paired low, paired high) . paired
  index (low, high) = index (paired low, paired high) . paired

paired :: (a, b, c) -> ((a, b), c)
paired (a, b, c) = ((a, b), c)
