-- Finite sequences, as balanced trees that are searched by position.
module Data.Sequence
  ( Seq, ViewL (..), ViewR (..), adjust, adjust', deleteAt, drop, dropWhileL, elemIndexL, empty, filter
  , findIndexL, foldlWithIndex, foldrWithIndex, fromFunction, fromList, index, insertAt, length
  , lookup, mapWithIndex, null, partition, replicate, reverse, singleton, sort, sortBy, sortOn, spanl
  , splitAt, take, takeWhileL, update, viewl, viewr, zip, zipWith, (!?), (<|), (><), (|>)
  ) where

import Data.Foldable (toList)
import qualified Data.List as List
import Data.Maybe (fromMaybe)
import Prelude hiding (drop, filter, length, lookup, null, replicate, reverse, splitAt, take, zip, zipWith)
import qualified Prelude
import Satsy.Classes (unworded)
import Satsy.Map (Map (Bin, Tip))
import qualified Satsy.Map as Tree
import qualified Satsy.Map.Keys as Tree
import Satsy.Show (showApplied)

infixr 5 <|, ><, :<
infixl 5 |>, :>

newtype Seq a = Seq (Map () a) deriving (Eq, Ord)

data ViewL a = EmptyL | a :< Seq a deriving (Eq, Show)

data ViewR a = EmptyR | Seq a :> a deriving (Eq, Show)

instance Show a => Show (Seq a) where
  showsPrec precedence = showApplied "fromList" precedence . toList

instance Semigroup (Seq a) where
  (<>) = (><)

instance Monoid (Seq a) where
  mempty = empty

instance Functor Seq where
  fmap f (Seq tree) = Seq (fmap f tree)

instance Applicative Seq where
  pure = singleton
  fs <*> xs = fromList (toList fs <*> toList xs)

instance Monad Seq where
  xs >>= f = foldMap f xs

instance Foldable Seq where
  foldr f end (Seq tree) = foldr f end tree
  length = length

instance Traversable Seq where
  traverse f (Seq tree) = Seq <$> traverse f tree

empty :: Seq a
empty = Seq Tip

singleton :: a -> Seq a
singleton = Seq . Tree.singleton ()

fromList :: [a] -> Seq a
fromList items = Seq (Tree.fromDistinctAscList [((), x) | x <- items])

fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction count f
  | count < 0 = unworded
  | otherwise = fromList (map f [0 .. count - 1])

replicate :: Int -> a -> Seq a
replicate count = fromFunction count . const

length :: Seq a -> Int
length (Seq tree) = Tree.size tree

null :: Seq a -> Bool
null items = length items == 0

(<|) :: a -> Seq a -> Seq a
x <| Seq tree = Seq (Tree.link () x Tip tree)

(|>) :: Seq a -> a -> Seq a
Seq tree |> x = Seq (Tree.link () x tree Tip)

(><) :: Seq a -> Seq a -> Seq a
Seq left >< Seq right = Seq (Tree.append left right)

viewl :: Seq a -> ViewL a
viewl (Seq tree) = maybe EmptyL (\(x, rest) -> x :< Seq rest) (Tree.minView tree)

viewr :: Seq a -> ViewR a
viewr (Seq tree) = maybe EmptyR (\(x, rest) -> Seq rest :> x) (Tree.maxView tree)

lookup :: Int -> Seq a -> Maybe a
lookup at (Seq tree)
  | at >= 0 && at < Tree.size tree = Just (snd (Tree.elemAt at tree))
  | otherwise = Nothing

(!?) :: Seq a -> Int -> Maybe a
(!?) = flip lookup

index :: Seq a -> Int -> a
index items at = fromMaybe unworded (lookup at items)

adjust, adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust f position (Seq whole) = Seq (change position whole)
  where
    change _ Tip = Tip
    change at (Bin count key x left right) = case compare at (Tree.size left) of
      LT -> Bin count key x (change at left) right
      GT -> Bin count key x left (change (at - Tree.size left - 1) right)
      EQ -> Bin count key (f x) left right
adjust' f at items = let changed = adjust f at items in foldr seq changed (lookup at changed)

update, insertAt :: Int -> a -> Seq a -> Seq a
update at x = adjust (const x) at
insertAt at x items = take at items >< x <| drop at items

take, drop, deleteAt :: Int -> Seq a -> Seq a
take count (Seq tree) = Seq (Tree.take count tree)
drop count (Seq tree) = Seq (Tree.drop count tree)
deleteAt at items = maybe items (const (take at items >< drop (at + 1) items)) (lookup at items)

splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt count items = (take count items, drop count items)

asList :: ([a] -> [b]) -> Seq a -> Seq b
asList f = fromList . f . toList

filter, takeWhileL, dropWhileL :: (a -> Bool) -> Seq a -> Seq a
filter = asList . Prelude.filter
takeWhileL = asList . takeWhile
dropWhileL holds = snd . spanl holds

spanl, partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl holds items = splitAt (length (takeWhileL holds items)) items
partition holds items = (filter holds items, filter (not . holds) items)

findIndexL :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL holds = List.findIndex holds . toList

elemIndexL :: Eq a => a -> Seq a -> Maybe Int
elemIndexL x = findIndexL (x ==)

reverse :: Seq a -> Seq a
reverse = asList Prelude.reverse

sort :: Ord a => Seq a -> Seq a
sort = asList List.sort

sortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy = asList . List.sortBy

sortOn :: Ord b => (a -> b) -> Seq a -> Seq a
sortOn = asList . List.sortOn

mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f = asList (Prelude.zipWith f [0 ..])

foldlWithIndex :: (b -> Int -> a -> b) -> b -> Seq a -> b
foldlWithIndex f start = foldl (uncurry . f) start . mapWithIndex (,)

foldrWithIndex :: (Int -> a -> b -> b) -> b -> Seq a -> b
foldrWithIndex f end = foldr (uncurry f) end . mapWithIndex (,)

zip :: Seq a -> Seq b -> Seq (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f = asList . Prelude.zipWith f . toList
