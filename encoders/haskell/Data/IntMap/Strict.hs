-- Maps from Int keys to values that are computed as they are stored.
module Data.IntMap.Strict (module Shared, module Data.IntMap.Strict) where

import Data.IntMap.Lazy as Shared hiding
  ( adjust, alter, fromList, fromListWith, insert, insertWith, intersectionWith, map, mapMaybe
  , mapWithKey, singleton, unionWith, unionsWith, update )
import qualified Data.Map.Strict as Map
import Prelude hiding (map)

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
