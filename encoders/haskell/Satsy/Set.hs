-- Sets, as maps with nothing at their keys.
module Satsy.Set where

import Prelude
import Satsy.Map
import Satsy.Map.Keys (findMax, findMin, keys)
import Satsy.Prim (refuse)
import Satsy.Show (showApplied)

newtype Set a = Set (Map a ()) deriving (Eq, Ord)

instance Show a => Show (Set a) where
  showsPrec precedence (Set tree) = showApplied "fromList" precedence (keys tree)

instance Ord a => Semigroup (Set a) where
  Set x <> Set y = Set (x `union` y)

instance Ord a => Monoid (Set a) where
  mempty = Set empty

instance Foldable Set where
  foldr f end (Set tree) = foldrWithKey (\key _ -> f key) end tree
  length (Set tree) = size tree
  minimum (Set tree) = fst (findMin tree)
  maximum (Set tree) = fst (findMax tree)

-- Checks what the caller has promised. Otherwise the result would depend on the shape of GHC's tree.
ascending :: (k -> k -> Bool) -> (a -> k) -> [a] -> [a]
ascending precedes key items
  | and (zipWith precedes ordered (drop 1 ordered)) = items
  | otherwise = refuse "a map or set made from a list that is not in the order promised"
  where
    ordered = map key items
