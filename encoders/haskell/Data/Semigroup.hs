-- Wrappers that choose how values combine, where there may be no neutral one.
module Data.Semigroup
  ( Semigroup (..), All (..), Any (..), Arg (..), Dual (..), Endo (..), First (..), Last (..)
  , Max (..), Min (..), Product (..), Sum (..), stimesMonoid
  ) where

import Data.Monoid (All (..), Any (..), Dual (..), Endo (..), Product (..), Sum (..))
import Prelude
import Satsy.Base (Semigroup (sconcat, stimes), stimesMonoid)

newtype Min a = Min {getMin :: a} deriving (Eq, Ord, Show)

instance Ord a => Semigroup (Min a) where
  Min x <> Min y = Min (min x y)

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = Min maxBound

newtype Max a = Max {getMax :: a} deriving (Eq, Ord, Show)

instance Ord a => Semigroup (Max a) where
  Max x <> Max y = Max (max x y)

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = Max minBound

newtype First a = First {getFirst :: a} deriving (Eq, Ord, Show)

instance Semigroup (First a) where
  x <> _ = x

newtype Last a = Last {getLast :: a} deriving (Eq, Ord, Show)

instance Semigroup (Last a) where
  _ <> y = y

data Arg a b = Arg a b deriving (Show)

instance Eq a => Eq (Arg a b) where
  Arg x _ == Arg y _ = x == y

instance Ord a => Ord (Arg a b) where
  compare (Arg x _) (Arg y _) = compare x y
  max x y
    | x >= y = x
    | otherwise = y
