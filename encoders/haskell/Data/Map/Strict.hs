-- Maps from ordered keys to values that are computed as they are stored.
module Data.Map.Strict (module Shared, module Data.Map.Strict) where

import qualified Data.Foldable as Foldable
import Data.Map.Lazy as Shared hiding
  ( adjust, adjustWithKey, alter, differenceWith, fromAscList, fromAscListWith
  , fromDistinctAscList, fromList, fromListWith, fromListWithKey, fromSet, insert
  , insertLookupWithKey, insertWith, insertWithKey, intersectionWith, intersectionWithKey, map
  , mapKeysWith, mapMaybe, mapMaybeWithKey, mapWithKey, singleton, unionWith, unionWithKey
  , unionsWith, update, updateWithKey )
import qualified Data.Map.Lazy as Lazy
import Prelude hiding (map)
import Satsy.Map.Keys (change, forced)
import Satsy.Set (Set, ascending)

singleton :: k -> a -> Map k a
singleton key x = Lazy.singleton key $! x

insert :: Ord k => k -> a -> Map k a -> Map k a
insert key x = x `seq` Lazy.insert key x

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith f key x = change const (forced . Just . maybe x (f x)) key

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f key = insertWith (f key) key

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f key x tree = (tree !? key, insertWithKey f key x tree)

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f = Lazy.alter (forced . f)

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust = alter . fmap

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey f key = adjust (f key) key

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f = alter (>>= f)

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f key = update (f key) key

fromList :: Ord k => [(k, a)] -> Map k a
fromList = Foldable.foldl' (\tree (key, x) -> insert key x tree) empty

fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith = fromListWithKey . const

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey f = Foldable.foldl' (\tree (key, x) -> insertWithKey f key x tree) empty

fromAscList :: Ord k => [(k, a)] -> Map k a
fromAscList = fromAscListWith const

fromAscListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith f = fromListWith f . ascending (<=) fst

fromDistinctAscList :: Ord k => [(k, a)] -> Map k a
fromDistinctAscList = fromList . ascending (<) fst

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f = map id . Lazy.fromSet f

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith = unionWithKey . const

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f = mergeWithKey (\key x y -> Just $! f key x y) id id

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f = Foldable.foldl' (unionWith f) empty

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f = Lazy.differenceWith (\x -> forced . f x)

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith = intersectionWithKey . const

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f x y = map id (Lazy.intersectionWithKey f x y)

map :: (a -> b) -> Map k a -> Map k b
map = mapWithKey . const

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey f = mapMaybeWithKey (\key -> Just . f key)

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe = mapMaybeWithKey . const

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey f = Lazy.mapMaybeWithKey (\key -> forced . f key)

mapKeysWith :: Ord k => (a -> a -> a) -> (j -> k) -> Map j a -> Map k a
mapKeysWith combine f tree = fromListWith combine [(f key, x) | (key, x) <- assocs tree]
