-- Unboxed arrays, as lazy ones whose items have all been computed.
module Satsy.Array where

import Data.Array
import Prelude
import Satsy.Classes (unworded)
import Satsy.Prim (refuse)

newtype UArray i e = UArray (Array i e) deriving (Eq, Ord)

class Storage a where
  boxed :: a i e -> Array i e
  stored :: Array i e -> a i e

  -- The item at an index that was given none. Only the argument's type is used.
  missing :: a i e -> e

instance Storage Array where
  boxed = id
  stored = id
  missing _ = unworded

instance Storage UArray where
  boxed (UArray items) = items
  stored items = foldr seq (UArray items) items
  missing _ = refuse "an unboxed array with items left out"

instance (Ix i, Show i, Show e) => Show (UArray i e) where
  showsPrec precedence (UArray items) = showsPrec precedence items
