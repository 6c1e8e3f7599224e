-- The weight-balanced search tree under maps, sets and sequences: its shape and its instances.
module Satsy.Map where

import Data.Foldable (Foldable (foldl', toList))
import Prelude
import Satsy.Base (liftA2)
import Satsy.Classes (hasNoTwin, unworded)
import Satsy.Prim (refuse)
import Satsy.Show (showApplied)

data Map k a = Tip | Bin !Int !k a !(Map k a) !(Map k a)

empty :: Map k a
empty = Tip

singleton :: k -> a -> Map k a
singleton key x = Bin 1 key x Tip Tip

size :: Map k a -> Int
size Tip = 0
size (Bin count _ _ _ _) = count

-- Of sides that are in balance.
node :: k -> a -> Map k a -> Map k a -> Map k a
node key x left right = Bin (size left + size right + 1) key x left right

outweighs :: Map k a -> Map k a -> Bool
outweighs heavy light = size heavy + 1 > 3 * (size light + 1)

-- Of sides that one rotation brings into balance.
balance :: k -> a -> Map k a -> Map k a -> Map k a
balance key x left right@(Bin _ k y inner outer)
  | right `outweighs` left = case inner of
      Bin count middle z a b
        | count + 1 >= 2 * (size outer + 1) -> node middle z (node key x left a) (node k y b outer)
      _ -> node k y (node key x left inner) outer
balance key x left@(Bin _ k y outer inner) right
  | left `outweighs` right = case inner of
      Bin count middle z a b
        | count + 1 >= 2 * (size outer + 1) -> node middle z (node k y outer a) (node key x b right)
      _ -> node k y outer (node key x inner right)
balance key x left right = node key x left right

-- Of sides of any size.
link :: k -> a -> Map k a -> Map k a -> Map k a
link key x left right@(Bin _ k y inner outer)
  | right `outweighs` left = balance k y (link key x left inner) outer
link key x left@(Bin _ k y outer inner) right
  | left `outweighs` right = balance k y outer (link key x inner right)
link key x left right = node key x left right

append :: Map k a -> Map k a -> Map k a
append left right = case lookupMin right of
  Nothing -> left
  Just (key, x) -> link key x left (deleteMin right)

linkMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
linkMaybe _ Nothing = append
linkMaybe key (Just x) = link key x

lookupMin, lookupMax :: Map k a -> Maybe (k, a)
lookupMin Tip = Nothing
lookupMin (Bin _ key x Tip _) = Just (key, x)
lookupMin (Bin _ _ _ left _) = lookupMin left
lookupMax Tip = Nothing
lookupMax (Bin _ key x _ Tip) = Just (key, x)
lookupMax (Bin _ _ _ _ right) = lookupMax right

deleteMin, deleteMax :: Map k a -> Map k a
deleteMin Tip = Tip
deleteMin (Bin _ _ _ Tip right) = right
deleteMin (Bin _ key x left right) = balance key x (deleteMin left) right
deleteMax Tip = Tip
deleteMax (Bin _ _ _ left Tip) = left
deleteMax (Bin _ key x left right) = balance key x left (deleteMax right)

-- What lies before a key, at it and after it.
splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup _ Tip = (Tip, Nothing, Tip)
splitLookup key (Bin _ k x left right) = case compare key k of
  LT -> case splitLookup key left of (less, found, more) -> (less, found, link k x more right)
  GT -> case splitLookup key right of (less, found, more) -> (link k x left less, found, more)
  EQ -> (left, Just x, right)

-- Combines the values of common keys, and treats each run of other keys as a whole.
mergeWithKey ::
  Ord k =>
  (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
mergeWithKey both onlyFirst onlySecond = merge
  where
    merge Tip second = onlySecond second
    merge first Tip = onlyFirst first
    merge (Bin _ key x left right) second = case splitLookup key second of
      (less, found, more) -> linkMaybe key (maybe alone (both key x) found) (merge left less) (merge right more)
      where
        alone = snd <$> lookupMin (onlyFirst (singleton key x))

union :: Ord k => Map k a -> Map k a -> Map k a
union = mergeWithKey (\_ x _ -> Just x) id id

foldrWithKey :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey _ end Tip = end
foldrWithKey f end (Bin _ key x left right) = foldrWithKey f (f key x (foldrWithKey f end right)) left

foldlWithKey :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey _ start Tip = start
foldlWithKey f start (Bin _ key x left right) = foldlWithKey f (f (foldlWithKey f start left) key x) right

foldlWithKey' :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey' _ start Tip = start
foldlWithKey' f start (Bin _ key x left right) = before `seq` after `seq` foldlWithKey' f after right
  where
    before = foldlWithKey' f start left
    after = f before key x

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey _ Tip = Tip
mapWithKey f (Bin count key x left right) = Bin count key (f key x) (mapWithKey f left) (mapWithKey f right)

traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey _ Tip = pure Tip
traverseWithKey f (Bin count key x left right) =
  liftA2 (flip (Bin count key)) (traverseWithKey f left) (f key x) <*> traverseWithKey f right

assocs :: Map k a -> [(k, a)]
assocs = foldrWithKey (\key x rest -> (key, x) : rest) []

fromDistinctAscList :: [(k, a)] -> Map k a
fromDistinctAscList pairs = fst (build (length pairs) pairs)
  where
    build 0 rest = (Tip, rest)
    build count rest = case build (quot count 2) rest of
      (left, (key, x) : later) -> case build (count - 1 - size left) later of
        (right, unused) -> let tree = Bin count key x left right in tree `seq` (tree, unused)
      short -> short

-- Among ties, or beside a NaN, GHC's choice depends on the shape of its own tree.
extreme :: Ord a => (a -> a -> a) -> [a] -> a
extreme _ [] = unworded
extreme choose items
  | isTied || any (\x -> x /= x) items = refuse "the extreme of a map whose values tie but may differ"
  | otherwise = found
  where
    found = foldl' choose (head items) (tail items)
    isTied = not (hasNoTwin found) && length (filter ((== EQ) . compare found) items) > 1

instance (Eq k, Eq a) => Eq (Map k a) where
  x == y = size x == size y && assocs x == assocs y

instance (Ord k, Ord a) => Ord (Map k a) where
  compare x y = compare (assocs x) (assocs y)

instance (Show k, Show a) => Show (Map k a) where
  showsPrec precedence = showApplied "fromList" precedence . assocs

instance Ord k => Semigroup (Map k a) where
  (<>) = union

instance Ord k => Monoid (Map k a) where
  mempty = Tip

instance Functor (Map k) where
  fmap = mapWithKey . const

instance Foldable (Map k) where
  foldr = foldrWithKey . const
  foldl f = foldlWithKey (\total _ -> f total)
  foldl' f = foldlWithKey' (\total _ -> f total)
  length = size
  null tree = size tree == 0
  maximum = extreme max . toList
  minimum = extreme min . toList

instance Traversable (Map k) where
  traverse = traverseWithKey . const
