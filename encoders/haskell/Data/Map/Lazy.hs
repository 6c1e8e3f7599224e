-- Maps from ordered keys to values that are computed when they are needed.
module Data.Map.Lazy
  ( Map, adjust, adjustWithKey, alter, assocs, delete, deleteAt, deleteFindMax, deleteFindMin
  , deleteMax, deleteMin, difference, differenceWith, disjoint, drop, dropWhileAntitone, elemAt
  , elems, empty, filter, filterWithKey, findIndex, findMax, findMin, findWithDefault
  , foldMapWithKey, foldl, foldl', foldlWithKey, foldlWithKey', foldr, foldr', foldrWithKey
  , foldrWithKey', fromAscList, fromAscListWith, fromDistinctAscList, fromList, fromListWith
  , fromListWithKey, fromSet, insert, insertLookupWithKey, insertWith, insertWithKey, intersection
  , intersectionWith, intersectionWithKey, isProperSubmapOf, isSubmapOf, isSubmapOfBy, keys
  , keysSet, lookup, lookupGE, lookupGT, lookupIndex, lookupLE, lookupLT, lookupMax, lookupMin
  , map, mapAccum, mapAccumWithKey, mapEither, mapKeys, mapKeysMonotonic, mapKeysWith, mapMaybe
  , mapMaybeWithKey, mapWithKey, maxView, maxViewWithKey, member, mergeWithKey, minView
  , minViewWithKey, notMember, null, partition, partitionWithKey, restrictKeys, singleton, size
  , split, splitAt, splitLookup, take, takeWhileAntitone, toAscList, toDescList, toList
  , traverseWithKey, union, unionWith, unionWithKey, unions, unionsWith, update, updateWithKey
  , withoutKeys, (!), (!?), (\\)
  ) where

import qualified Data.Foldable as Foldable
import Data.Functor (void)
import Data.Traversable (mapAccumL)
import Prelude hiding (drop, filter, foldl, foldr, lookup, map, null, splitAt, take)
import Satsy.Map hiding (fromDistinctAscList)
import Satsy.Map.Keys
import Satsy.Set (Set (Set), ascending)

-- | Sets the value of a key in a map.
insert :: Ord k => k -> a -> Map k a -> Map k a
insert = insertWith const

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith f key x = change const (Just . maybe x (f x)) key

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f key = insertWith (f key) key

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f key x tree = (tree !? key, insertWithKey f key x tree)

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter = change (\_ stored -> stored)

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust = alter . fmap

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey f key = adjust (f key) key

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f = alter (>>= f)

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f key = update (f key) key

-- | Makes a map from pairs of keys and values. The last value of a key wins.
fromList :: Ord k => [(k, a)] -> Map k a
fromList = fromListWith const

-- | A map of pairs, in which a function combines the values of one key.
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
fromSet f (Set tree) = mapWithKey (\key _ -> f key) tree

-- | The entries of two maps, with a function to combine the values of one key.
unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith = unionWithKey . const

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f = mergeWithKey (\key x y -> Just (f key x y)) id id

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f = Foldable.foldl' (unionWith f) empty

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f = mergeWithKey (const f) id (const empty)

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith = intersectionWithKey . const

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f = mergeWithKey (\key x y -> Just (f key x y)) (const empty) (const empty)

-- | Applies a function to each value.
map :: (a -> b) -> Map k a -> Map k b
map = fmap

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe = mapMaybeWithKey . const

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey = sift

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f tree = (side Just (const Nothing), side (const Nothing) Just)
  where
    side onLeft onRight = mapMaybe (either onLeft onRight . f) tree

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum = mapAccumL

mapAccumWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey f start = mapAccum (uncurry . f) start . mapWithKey (,)

mapKeys :: Ord k => (j -> k) -> Map j a -> Map k a
mapKeys = mapKeysWith const

mapKeysWith :: Ord k => (a -> a -> a) -> (j -> k) -> Map j a -> Map k a
mapKeysWith combine f tree = fromListWith combine [(f key, x) | (key, x) <- assocs tree]

mapKeysMonotonic :: Ord k => (j -> k) -> Map j a -> Map k a
mapKeysMonotonic f tree = fromDistinctAscList [(f key, x) | (key, x) <- assocs tree]

foldl' :: (b -> a -> b) -> b -> Map k a -> b
foldl' = Foldable.foldl'

foldr' :: (a -> b -> b) -> b -> Map k a -> b
foldr' = Foldable.foldr'

keysSet :: Map k a -> Set k
keysSet tree = Set (void tree)

restrictKeys, withoutKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys tree (Set chosen) = intersection tree chosen
withoutKeys tree (Set chosen) = difference tree chosen
