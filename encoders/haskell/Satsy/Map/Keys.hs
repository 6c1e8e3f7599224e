-- What a map does by its keys or positions alone, so that lazy and strict maps share it.
module Satsy.Map.Keys where

import Data.Foldable (foldl')
import Data.Maybe (fromMaybe, isJust)
import Prelude hiding (drop, filter, foldl, foldr, lookup, null, splitAt, take)
import qualified Prelude
import Satsy.Base ((<|>))
import Satsy.Classes (unworded)
import Satsy.Map

infixl 9 !, !?, \\

null :: Map k a -> Bool
null tree = size tree == 0

-- | Finds the value of a key in a map.
lookup :: Ord k => k -> Map k a -> Maybe a
lookup key Tip = key `seq` Nothing
lookup key (Bin _ k x left right) = case compare key k of
  LT -> lookup key left
  GT -> lookup key right
  EQ -> Just x

(!?) :: Ord k => Map k a -> k -> Maybe a
tree !? key = lookup key tree

(!) :: Ord k => Map k a -> k -> a
tree ! key = fromMaybe (error "Map.!: given key is not an element in the map") (lookup key tree)

-- | Finds the value of a key in a map, or gives a default.
findWithDefault :: Ord k => a -> k -> Map k a -> a
findWithDefault fallback key tree = fromMaybe fallback (lookup key tree)

-- | Tells whether a map has a key.
member :: Ord k => k -> Map k a -> Bool
member key tree = isJust (lookup key tree)

notMember :: Ord k => k -> Map k a -> Bool
notMember key tree = not (member key tree)

lookupLT, lookupLE, lookupGT, lookupGE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLT key = lastWhere (< key)
lookupLE key = lastWhere (<= key)
lookupGT key = firstWhere (> key)
lookupGE key = firstWhere (>= key)

firstWhere, lastWhere :: (k -> Bool) -> Map k a -> Maybe (k, a)
firstWhere _ Tip = Nothing
firstWhere holds (Bin _ key x left right)
  | holds key = firstWhere holds left <|> Just (key, x)
  | otherwise = firstWhere holds right
lastWhere _ Tip = Nothing
lastWhere holds (Bin _ key x left right)
  | holds key = lastWhere holds right <|> Just (key, x)
  | otherwise = lastWhere holds left

-- Sets or removes a key's value. The first function picks one of the given and the stored key.
change :: Ord k => (k -> k -> k) -> (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
change _ f key Tip = key `seq` maybe Tip (singleton key) (f Nothing)
change pick f key (Bin count k x left right) = case compare key k of
  LT -> balance k x (change pick f key left) right
  GT -> balance k x left (change pick f key right)
  EQ -> case f (Just x) of
    Just y -> Bin count (pick key k) y left right
    Nothing -> append left right

-- | Removes a key from a map.
delete :: Ord k => k -> Map k a -> Map k a
delete = change const (const Nothing)

-- | Lists the keys of a map, in ascending order.
keys :: Map k a -> [k]
keys = foldrWithKey (\key _ rest -> key : rest) []

-- | Lists the values of a map, in the order of their keys.
elems :: Map k a -> [a]
elems = foldr (:) []

-- | Lists the keys and values of a map as pairs, in ascending order.
toList :: Map k a -> [(k, a)]
toList = assocs

toAscList, toDescList :: Map k a -> [(k, a)]
toAscList = assocs
toDescList = foldlWithKey (\rest key x -> (key, x) : rest) []

foldr :: (a -> b -> b) -> b -> Map k a -> b
foldr = Prelude.foldr

foldl :: (b -> a -> b) -> b -> Map k a -> b
foldl = Prelude.foldl

foldrWithKey' :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey' f end = foldl' (\total (key, x) -> f key x total) end . toDescList

foldMapWithKey :: Monoid m => (k -> a -> m) -> Map k a -> m
foldMapWithKey f = foldMap (uncurry f) . assocs

unions :: (Foldable f, Ord k) => f (Map k a) -> Map k a
unions = foldl' union Tip

-- | Keeps the entries of the first map whose keys are not in the second.
difference :: Ord k => Map k a -> Map k b -> Map k a
difference = mergeWithKey (\_ _ _ -> Nothing) id (const Tip)

(\\) :: Ord k => Map k a -> Map k b -> Map k a
(\\) = difference

-- | Keeps the entries of the first map whose keys are also in the second.
intersection :: Ord k => Map k a -> Map k b -> Map k a
intersection = mergeWithKey (\_ x _ -> Just x) (const Tip) (const Tip)

disjoint :: Ord k => Map k a -> Map k b -> Bool
disjoint x y = null (intersection x y)

isSubmapOf, isProperSubmapOf :: (Ord k, Eq a) => Map k a -> Map k a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf part whole = size part < size whole && isSubmapOf part whole

isSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy fits part whole =
  size part <= size whole && all (\(key, x) -> any (fits x) (lookup key whole)) (assocs part)

-- Keeps the values that a function gives.
sift :: (k -> a -> Maybe b) -> Map k a -> Map k b
sift _ Tip = Tip
sift f (Bin _ key x left right) = linkMaybe key (f key x) (sift f left) (sift f right)

-- | The entries whose values pass a test.
filter :: (a -> Bool) -> Map k a -> Map k a
filter = filterWithKey . const

filterWithKey :: (k -> a -> Bool) -> Map k a -> Map k a
filterWithKey holds = sift keep
  where
    keep key x
      | holds key x = Just x
      | otherwise = Nothing

partition :: (a -> Bool) -> Map k a -> (Map k a, Map k a)
partition = partitionWithKey . const

partitionWithKey :: (k -> a -> Bool) -> Map k a -> (Map k a, Map k a)
partitionWithKey holds tree = (filterWithKey holds tree, filterWithKey (\key -> not . holds key) tree)

split :: Ord k => k -> Map k a -> (Map k a, Map k a)
split key tree = case splitLookup key tree of (less, _, more) -> (less, more)

takeWhileAntitone, dropWhileAntitone :: (k -> Bool) -> Map k a -> Map k a
takeWhileAntitone _ Tip = Tip
takeWhileAntitone holds (Bin _ key x left right)
  | holds key = link key x left (takeWhileAntitone holds right)
  | otherwise = takeWhileAntitone holds left
dropWhileAntitone holds tree = drop (size (takeWhileAntitone holds tree)) tree

findMin, findMax :: Map k a -> (k, a)
findMin = fromMaybe unworded . lookupMin
findMax = fromMaybe unworded . lookupMax

deleteFindMin, deleteFindMax :: Map k a -> ((k, a), Map k a)
deleteFindMin tree = (findMin tree, deleteMin tree)
deleteFindMax tree = (findMax tree, deleteMax tree)

minViewWithKey, maxViewWithKey :: Map k a -> Maybe ((k, a), Map k a)
minViewWithKey tree = deleteFindMin tree <$ lookupMin tree
maxViewWithKey tree = deleteFindMax tree <$ lookupMax tree

minView, maxView :: Map k a -> Maybe (a, Map k a)
minView tree = (\(_, x) -> (x, deleteMin tree)) <$> lookupMin tree
maxView tree = (\(_, x) -> (x, deleteMax tree)) <$> lookupMax tree

lookupIndex :: Ord k => k -> Map k a -> Maybe Int
lookupIndex key tree = size (takeWhileAntitone (< key) tree) <$ lookup key tree

findIndex :: Ord k => k -> Map k a -> Int
findIndex key = fromMaybe unworded . lookupIndex key

elemAt :: Int -> Map k a -> (k, a)
elemAt _ Tip = unworded
elemAt index (Bin _ key x left right) = case compare index (size left) of
  LT -> elemAt index left
  GT -> elemAt (index - size left - 1) right
  EQ -> (key, x)

deleteAt :: Int -> Map k a -> Map k a
deleteAt index tree = elemAt index tree `seq` append (take index tree) (drop (index + 1) tree)

take, drop :: Int -> Map k a -> Map k a
take _ Tip = Tip
take count (Bin _ key x left right)
  | count <= size left = take count left
  | otherwise = link key x left (take (count - size left - 1) right)
drop _ Tip = Tip
drop count (Bin _ key x left right)
  | count <= size left = link key x (drop count left) right
  | otherwise = drop (count - size left - 1) right

splitAt :: Int -> Map k a -> (Map k a, Map k a)
splitAt count tree = (take count tree, drop count tree)

-- Evaluates the value, if there is one, as a strict map does before it stores it.
forced :: Maybe a -> Maybe a
forced optional = Prelude.foldr seq optional optional
