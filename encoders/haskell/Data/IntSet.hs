-- Sets of Ints, as ordinary sets. The signatures are what make an item an Int.
module Data.IntSet where

import qualified Data.Set as Set
import Prelude hiding (filter, foldr, map, null)

infixl 9 \\

type Key = Int

type IntSet = Set.Set Key

empty :: IntSet
empty = Set.empty

singleton :: Key -> IntSet
singleton = Set.singleton

fromList :: [Key] -> IntSet
fromList = Set.fromList

toList, elems, toAscList, toDescList :: IntSet -> [Key]
toList = Set.toList
elems = Set.elems
toAscList = Set.toAscList
toDescList = Set.toDescList

size :: IntSet -> Int
size = Set.size

null :: IntSet -> Bool
null = Set.null

insert, delete :: Key -> IntSet -> IntSet
insert = Set.insert
delete = Set.delete

member, notMember :: Key -> IntSet -> Bool
member = Set.member
notMember = Set.notMember

isSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf = Set.isSubsetOf
disjoint = Set.disjoint

union, intersection, difference, (\\) :: IntSet -> IntSet -> IntSet
union = Set.union
intersection = Set.intersection
difference = Set.difference
(\\) = (Set.\\)

unions :: Foldable f => f IntSet -> IntSet
unions = Set.unions

filter :: (Key -> Bool) -> IntSet -> IntSet
filter = Set.filter

partition :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition = Set.partition

map :: (Key -> Key) -> IntSet -> IntSet
map = Set.map

foldr :: (Key -> b -> b) -> b -> IntSet -> b
foldr = Set.foldr

foldl' :: (b -> Key -> b) -> b -> IntSet -> b
foldl' = Set.foldl'

findMin, findMax :: IntSet -> Key
findMin = Set.findMin
findMax = Set.findMax

minView, maxView :: IntSet -> Maybe (Key, IntSet)
minView = Set.minView
maxView = Set.maxView
