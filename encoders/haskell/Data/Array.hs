-- Immutable arrays of lazy items.
module Data.Array
  ( module Data.Ix, Array, accum, accumArray, array, assocs, bounds, elems, indices, ixmap, listArray
  , (!), (//)
  ) where

import Data.Foldable (foldl')
import Data.Ix
import qualified Data.Map.Lazy as Map
import Prelude
import Satsy.Map.Keys (forced)
import Satsy.Prim (Cells, cellAt, cellsList, listCells)

infixl 9 !, //

data Array i e = Array !i !i !(Cells e)

bounds :: Array i e -> (i, i)
bounds (Array low high _) = (low, high)

elems :: Array i e -> [e]
elems (Array _ _ cells) = cellsList cells

indices :: Ix i => Array i e -> [i]
indices = range . bounds

assocs :: Ix i => Array i e -> [(i, e)]
assocs items = zip (indices items) (elems items)

(!) :: Ix i => Array i e -> i -> e
Array low high cells ! at = cellAt cells (index (low, high) at)

listArray :: Ix i => (i, i) -> [e] -> Array i e
listArray limits@(low, high) items = Array low high (listCells (take (rangeSize limits) (items ++ missing)))
  where
    missing = repeat (error "(Array.!): undefined array element")

array :: Ix i => (i, i) -> [(i, e)] -> Array i e
array limits = (listArray limits [] //)

(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
(//) = revise (\_ new -> Just new)

accum :: Ix i => (e -> a -> e) -> Array i e -> [(i, a)] -> Array i e
accum f = revise (\old new -> forced (Just (f old new)))

accumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(i, a)] -> Array i e
accumArray f start limits = accum f (listArray limits (repeat start))

-- Gathers the changes first, so that the items are copied once.
revise :: Ix i => (e -> a -> Maybe e) -> Array i e -> [(i, a)] -> Array i e
revise f (Array low high cells) changes = Array low high (listCells (patch 0 (Map.toList changed) (cellsList cells)))
  where
    changed = foldl' record Map.empty changes
    record done (at, new) = Map.alter (maybe (f (cellAt cells place) new) (`f` new)) place done
      where
        place = index (low, high) at
    patch place later@((next, new) : rest) (old : olds)
      | place == next = new : patch (place + 1) rest olds
      | otherwise = old : patch (place + 1) later olds
    patch _ _ olds = olds

ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap limits f items = listArray limits [items ! f at | at <- range limits]

withItems :: Array i a -> [b] -> Array i b
withItems (Array low high _) = Array low high . listCells

instance (Ix i, Eq e) => Eq (Array i e) where
  x == y = (null x && null y || bounds x == bounds y) && elems x == elems y

instance (Ix i, Ord e) => Ord (Array i e) where
  compare x y = compare (assocs x) (assocs y)

instance (Ix i, Show i, Show e) => Show (Array i e) where
  showsPrec precedence items = showParen (precedence > 9) $
    showString "array " . showsPrec 11 (bounds items) . showChar ' ' . showsPrec 11 (assocs items)

instance Functor (Array i) where
  fmap f items = withItems items (map f (elems items))

instance Foldable (Array i) where
  foldr f end = foldr f end . elems

instance Traversable (Array i) where
  traverse f items = withItems items <$> traverse f (elems items)
