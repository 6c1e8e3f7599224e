-- Comparing by a key, and in reverse.
module Data.Ord (Ord (..), Ordering (..), comparing, Down (..)) where

import Prelude
import Satsy.Show (showApplied)

comparing :: Ord a => (b -> a) -> b -> b -> Ordering
comparing key x y = compare (key x) (key y)

newtype Down a = Down {getDown :: a}

instance Eq a => Eq (Down a) where
  Down x == Down y = x == y

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x

instance Show a => Show (Down a) where
  showsPrec precedence (Down x) = showApplied "Down" precedence x

instance Functor Down where
  fmap f (Down x) = Down (f x)
