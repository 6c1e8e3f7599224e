-- Mapping over both sides of a pair or a choice.
module Data.Bifunctor (Bifunctor (..)) where

import Prelude

class Bifunctor p where
  bimap :: (a -> b) -> (c -> d) -> p a c -> p b d
  bimap f g = first f . second g

  first :: (a -> b) -> p a c -> p b c
  first f = bimap f id

  second :: (b -> c) -> p a b -> p a c
  second = bimap id

instance Bifunctor (,) where
  bimap f g ~(x, y) = (f x, g y)

instance Bifunctor ((,,) x) where
  bimap f g ~(x, y, z) = (x, f y, g z)

instance Bifunctor Either where
  bimap f g = either (Left . f) (Right . g)
