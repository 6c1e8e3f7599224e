-- Sets of ordered items.
module Data.Set
  ( Set, cartesianProduct, delete, deleteAt, deleteFindMax, deleteFindMin, deleteMax, deleteMin
  , difference, disjoint, drop, dropWhileAntitone, elemAt, elems, empty, filter, findIndex, findMax
  , findMin, fold, foldl, foldl', foldr, foldr', fromAscList, fromDistinctAscList, fromList, insert
  , intersection, isProperSubsetOf, isSubsetOf, lookupGE, lookupGT, lookupIndex, lookupLE, lookupLT
  , lookupMax, lookupMin, map, mapMonotonic, maxView, member, minView, notMember, null, partition
  , powerSet, singleton, size, split, splitAt, splitMember, take, takeWhileAntitone, toAscList
  , toDescList, toList, union, unions, (\\)
  ) where

import qualified Data.Foldable as Foldable
import Prelude hiding (drop, filter, foldl, foldr, map, null, splitAt, take)
import qualified Satsy.Map as Map
import qualified Satsy.Map.Keys as Map
import Satsy.Set

infixl 9 \\

onTree :: (Map.Map a () -> Map.Map b ()) -> Set a -> Set b
onTree f (Set tree) = Set (f tree)

fromOrdered :: [a] -> Set a
fromOrdered items = Set (Map.fromDistinctAscList [(x, ()) | x <- items])

empty :: Set a
empty = Set Map.empty

singleton :: a -> Set a
singleton x = Set (Map.singleton x ())

-- | Makes a set of the distinct items of a list.
fromList :: Ord a => [a] -> Set a
fromList = Foldable.foldl' (flip insert) empty

fromAscList, fromDistinctAscList :: Ord a => [a] -> Set a
fromAscList = fromList . reverse . ascending (<=) id
fromDistinctAscList = fromOrdered . ascending (<) id

-- | Lists the items of a set, in ascending order.
toList :: Set a -> [a]
toList (Set tree) = Map.keys tree

elems, toAscList, toDescList :: Set a -> [a]
elems = toList
toAscList = toList
toDescList (Set tree) = fst <$> Map.toDescList tree

size :: Set a -> Int
size = length

null :: Set a -> Bool
null items = size items == 0

-- | Adds an item to a set.
insert :: Ord a => a -> Set a -> Set a
insert x = onTree (Map.change const (const (Just ())) x)

-- | Removes an item from a set.
delete :: Ord a => a -> Set a -> Set a
delete x = onTree (Map.delete x)

-- | Tells whether a set has an item.
member :: Ord a => a -> Set a -> Bool
member x (Set tree) = Map.member x tree

notMember :: Ord a => a -> Set a -> Bool
notMember x = not . member x

lookupLT, lookupLE, lookupGT, lookupGE :: Ord a => a -> Set a -> Maybe a
lookupLT x (Set tree) = fst <$> Map.lookupLT x tree
lookupLE x (Set tree) = fst <$> Map.lookupLE x tree
lookupGT x (Set tree) = fst <$> Map.lookupGT x tree
lookupGE x (Set tree) = fst <$> Map.lookupGE x tree

-- | Tells whether every item of the first set is in the second.
isSubsetOf :: Ord a => Set a -> Set a -> Bool
isSubsetOf part whole = all (`member` whole) part

isProperSubsetOf :: Ord a => Set a -> Set a -> Bool
isProperSubsetOf part whole = size part < size whole && isSubsetOf part whole

-- | Tells whether two sets have no item in common.
disjoint :: Ord a => Set a -> Set a -> Bool
disjoint (Set x) (Set y) = Map.disjoint x y

-- | Gives the items that are in either set.
union :: Ord a => Set a -> Set a -> Set a
union = (<>)

unions :: (Foldable f, Ord a) => f (Set a) -> Set a
unions = Foldable.foldl' union empty

-- | Gives the items that are in both sets.
intersection :: Ord a => Set a -> Set a -> Set a
intersection (Set x) = onTree (Map.intersection x)

-- | Gives the items of the first set that are not in the second.
difference :: Ord a => Set a -> Set a -> Set a
difference (Set x) = onTree (Map.difference x)

(\\) :: Ord a => Set a -> Set a -> Set a
(\\) = difference

cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct xs ys = fromOrdered ((,) <$> toList xs <*> toList ys)

powerSet :: Set a -> Set (Set a)
powerSet items = fromOrdered (fromOrdered <$> [] : foldr startingWith [] items)
  where
    startingWith x later = fmap (x :) ([] : later) ++ later

filter, takeWhileAntitone, dropWhileAntitone :: (a -> Bool) -> Set a -> Set a
filter holds = onTree (Map.filterWithKey (\x _ -> holds x))
takeWhileAntitone = onTree . Map.takeWhileAntitone
dropWhileAntitone = onTree . Map.dropWhileAntitone

partition :: (a -> Bool) -> Set a -> (Set a, Set a)
partition holds items = (filter holds items, filter (not . holds) items)

split :: Ord a => a -> Set a -> (Set a, Set a)
split x (Set tree) = case Map.split x tree of (less, more) -> (Set less, Set more)

splitMember :: Ord a => a -> Set a -> (Set a, Bool, Set a)
splitMember x items = case split x items of (less, more) -> (less, member x items, more)

map :: Ord b => (a -> b) -> Set a -> Set b
map f = fromList . fmap f . toList

mapMonotonic :: Ord b => (a -> b) -> Set a -> Set b
mapMonotonic f = fromDistinctAscList . fmap f . toList

fold, foldr, foldr' :: (a -> b -> b) -> b -> Set a -> b
fold = foldr
foldr = Foldable.foldr
foldr' = Foldable.foldr'

foldl, foldl' :: (b -> a -> b) -> b -> Set a -> b
foldl = Foldable.foldl
foldl' = Foldable.foldl'

lookupMin, lookupMax :: Set a -> Maybe a
lookupMin (Set tree) = fst <$> Map.lookupMin tree
lookupMax (Set tree) = fst <$> Map.lookupMax tree

findMin, findMax :: Set a -> a
findMin (Set tree) = fst (Map.findMin tree)
findMax (Set tree) = fst (Map.findMax tree)

deleteMin, deleteMax :: Set a -> Set a
deleteMin = onTree Map.deleteMin
deleteMax = onTree Map.deleteMax

deleteFindMin, deleteFindMax :: Set a -> (a, Set a)
deleteFindMin items = (findMin items, deleteMin items)
deleteFindMax items = (findMax items, deleteMax items)

minView, maxView :: Set a -> Maybe (a, Set a)
minView items = deleteFindMin items <$ lookupMin items
maxView items = deleteFindMax items <$ lookupMax items

lookupIndex :: Ord a => a -> Set a -> Maybe Int
lookupIndex x (Set tree) = Map.lookupIndex x tree

findIndex :: Ord a => a -> Set a -> Int
findIndex x (Set tree) = Map.findIndex x tree

elemAt :: Int -> Set a -> a
elemAt index (Set tree) = fst (Map.elemAt index tree)

deleteAt, take, drop :: Int -> Set a -> Set a
deleteAt = onTree . Map.deleteAt
take = onTree . Map.take
drop = onTree . Map.drop

splitAt :: Int -> Set a -> (Set a, Set a)
splitAt count items = (take count items, drop count items)
