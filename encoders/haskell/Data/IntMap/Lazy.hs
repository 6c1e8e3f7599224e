-- Maps from Int keys, as ordinary maps. The signatures are what make a key an Int.
module Data.IntMap.Lazy (Key, module Data.IntMap.Lazy) where

import Data.IntSet (IntSet, Key)
import qualified Data.Map.Lazy as Map
import Prelude hiding (filter, foldl, foldr, lookup, map, null)
import Satsy.Classes (unworded)

infixl 9 !, !?, \\

type IntMap = Map.Map Key

singleton :: Key -> a -> IntMap a
singleton = Map.singleton

insert :: Key -> a -> IntMap a -> IntMap a
insert = Map.insert

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith = Map.insertWith

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter = Map.alter

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust = Map.adjust

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update = Map.update

fromList :: [(Key, a)] -> IntMap a
fromList = Map.fromList

fromListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith = Map.fromListWith

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith = Map.unionWith

unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith = Map.unionsWith

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith = Map.intersectionWith

map :: (a -> b) -> IntMap a -> IntMap b
map = Map.map

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey = Map.mapWithKey

mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe = Map.mapMaybe

empty :: IntMap a
empty = Map.empty

null :: IntMap a -> Bool
null = Map.null

size :: IntMap a -> Int
size = Map.size

lookup :: Key -> IntMap a -> Maybe a
lookup = Map.lookup

(!?) :: IntMap a -> Key -> Maybe a
(!?) = (Map.!?)

(!) :: IntMap a -> Key -> a
tree ! key = findWithDefault unworded key tree

findWithDefault :: a -> Key -> IntMap a -> a
findWithDefault = Map.findWithDefault

member, notMember :: Key -> IntMap a -> Bool
member = Map.member
notMember = Map.notMember

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupLT = Map.lookupLT
lookupLE = Map.lookupLE
lookupGT = Map.lookupGT
lookupGE = Map.lookupGE

delete :: Key -> IntMap a -> IntMap a
delete = Map.delete

union :: IntMap a -> IntMap a -> IntMap a
union = Map.union

unions :: Foldable f => f (IntMap a) -> IntMap a
unions = Map.unions

difference, (\\), intersection :: IntMap a -> IntMap b -> IntMap a
difference = Map.difference
(\\) = (Map.\\)
intersection = Map.intersection

keys :: IntMap a -> [Key]
keys = Map.keys

keysSet :: IntMap a -> IntSet
keysSet = Map.keysSet

elems :: IntMap a -> [a]
elems = Map.elems

toList, assocs, toAscList, toDescList :: IntMap a -> [(Key, a)]
toList = Map.toList
assocs = Map.assocs
toAscList = Map.toAscList
toDescList = Map.toDescList

foldr :: (a -> b -> b) -> b -> IntMap a -> b
foldr = Map.foldr

foldl, foldl' :: (b -> a -> b) -> b -> IntMap a -> b
foldl = Map.foldl
foldl' = Map.foldl'

foldrWithKey :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey = Map.foldrWithKey

foldlWithKey, foldlWithKey' :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey = Map.foldlWithKey
foldlWithKey' = Map.foldlWithKey'

filter :: (a -> Bool) -> IntMap a -> IntMap a
filter = Map.filter

filterWithKey :: (Key -> a -> Bool) -> IntMap a -> IntMap a
filterWithKey = Map.filterWithKey

partition :: (a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partition = Map.partition

mapKeys :: (Key -> Key) -> IntMap a -> IntMap a
mapKeys = Map.mapKeys

split :: Key -> IntMap a -> (IntMap a, IntMap a)
split = Map.split

lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin = Map.lookupMin
lookupMax = Map.lookupMax

findMin, findMax :: IntMap a -> (Key, a)
findMin = Map.findMin
findMax = Map.findMax

minViewWithKey, maxViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
minViewWithKey = Map.minViewWithKey
maxViewWithKey = Map.maxViewWithKey
