-- The operations that lazy and unboxed arrays share.
module Data.Array.IArray
  ( module Data.Ix, Array, accum, accumArray, amap, array, assocs, bounds, elems, indices
  , listArray, (!), (//)
  ) where

import Data.Array (Array)
import qualified Data.Array as Lazy
import Data.Ix
import Prelude
import Satsy.Array

infixl 9 !, //

bounds :: (Storage a, Ix i) => a i e -> (i, i)
bounds = Lazy.bounds . boxed

indices :: (Storage a, Ix i) => a i e -> [i]
indices = Lazy.indices . boxed

elems :: (Storage a, Ix i) => a i e -> [e]
elems = Lazy.elems . boxed

assocs :: (Storage a, Ix i) => a i e -> [(i, e)]
assocs = Lazy.assocs . boxed

(!) :: (Storage a, Ix i) => a i e -> i -> e
items ! at = boxed items Lazy.! at

listArray :: (Storage a, Ix i) => (i, i) -> [e] -> a i e
listArray limits items = built
  where
    built = stored (Lazy.listArray limits (items ++ repeat (missing built)))

array :: (Storage a, Ix i) => (i, i) -> [(i, e)] -> a i e
array limits changes = built
  where
    built = stored (Lazy.listArray limits (repeat (missing built)) Lazy.// changes)

(//) :: (Storage a, Ix i) => a i e -> [(i, e)] -> a i e
items // changes = stored (boxed items Lazy.// changes)

accum :: (Storage a, Ix i) => (e -> b -> e) -> a i e -> [(i, b)] -> a i e
accum f items = stored . Lazy.accum f (boxed items)

accumArray :: (Storage a, Ix i) => (e -> b -> e) -> e -> (i, i) -> [(i, b)] -> a i e
accumArray f start limits = stored . Lazy.accumArray f start limits

amap :: (Storage a, Ix i) => (b -> e) -> a i b -> a i e
amap f = stored . fmap f . boxed
