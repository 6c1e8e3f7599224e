-- Lists with at least one item.
module Data.List.NonEmpty
  ( NonEmpty (..), (!!), (<|), break, cons, cycle, drop, dropWhile, filter, fromList, group, group1
  , groupAllWith, groupBy, groupBy1, groupWith, head, init, inits, insert, intersperse, isPrefixOf
  , iterate, last, length, map, nonEmpty, nub, nubBy, partition, repeat, reverse, scanl, scanl1
  , scanr, scanr1, singleton, sort, sortBy, sortWith, span, splitAt, tail, tails, take, takeWhile
  , toList, transpose, uncons, unfoldr, unzip, xor, zip, zipWith
  ) where

import qualified Data.Foldable as Foldable
import Data.Function (on)
import qualified Data.List as List
import Prelude hiding
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, length, map, repeat, reverse
  , scanl, scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, zip, zipWith, (!!) )
import Satsy.Base (NonEmpty ((:|)))
import Satsy.Classes (unworded)

infixl 9 !!
infixr 5 <|

toList :: NonEmpty a -> [a]
toList ~(x :| xs) = x : xs

nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x : xs) = Just (x :| xs)

fromList :: [a] -> NonEmpty a
fromList [] = error "NonEmpty.fromList: empty list"
fromList (x : xs) = x :| xs

asList :: Foldable f => ([a] -> [b]) -> f a -> NonEmpty b
asList f = fromList . f . Foldable.toList

singleton :: a -> NonEmpty a
singleton x = x :| []

(<|), cons :: a -> NonEmpty a -> NonEmpty a
x <| xs = x :| toList xs
cons = (<|)

uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons ~(x :| xs) = (x, nonEmpty xs)

head, last :: NonEmpty a -> a
head (x :| _) = x
last = List.last . toList

tail, init :: NonEmpty a -> [a]
tail (_ :| xs) = xs
init = List.init . toList

length :: NonEmpty a -> Int
length = List.length . toList

(!!) :: NonEmpty a -> Int -> a
items !! index
  | index < 0 = unworded
  | otherwise = toList items List.!! index

map :: (a -> b) -> NonEmpty a -> NonEmpty b
map = fmap

reverse, cycle :: NonEmpty a -> NonEmpty a
reverse = asList List.reverse
cycle = asList List.cycle

repeat :: a -> NonEmpty a
repeat = fromList . List.repeat

iterate :: (a -> a) -> a -> NonEmpty a
iterate f = fromList . List.iterate f

unfoldr :: (a -> (b, Maybe a)) -> a -> NonEmpty b
unfoldr next seed = case next seed of (x, later) -> x :| maybe [] (toList . unfoldr next) later

intersperse :: a -> NonEmpty a -> NonEmpty a
intersperse = asList . List.intersperse

inits, tails :: Foldable f => f a -> NonEmpty [a]
inits = asList List.inits
tails = asList List.tails

insert :: (Foldable f, Ord a) => a -> f a -> NonEmpty a
insert = asList . List.insert

scanl :: Foldable f => (b -> a -> b) -> b -> f a -> NonEmpty b
scanl f = asList . List.scanl f

scanr :: Foldable f => (a -> b -> b) -> b -> f a -> NonEmpty b
scanr f = asList . List.scanr f

scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 = asList . List.scanl1
scanr1 = asList . List.scanr1

take, drop :: Int -> NonEmpty a -> [a]
take count = List.take count . toList
drop count = List.drop count . toList

splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt count = List.splitAt count . toList

takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile holds = List.takeWhile holds . toList
dropWhile holds = List.dropWhile holds . toList
filter holds = List.filter holds . toList

span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span holds = List.span holds . toList
break holds = List.break holds . toList
partition holds = List.partition holds . toList

group :: (Foldable f, Eq a) => f a -> [NonEmpty a]
group = groupBy (==)

groupBy :: Foldable f => (a -> a -> Bool) -> f a -> [NonEmpty a]
groupBy same = fmap fromList . List.groupBy same . Foldable.toList

groupWith :: (Foldable f, Eq b) => (a -> b) -> f a -> [NonEmpty a]
groupWith key = groupBy ((==) `on` key)

groupAllWith :: Ord b => (a -> b) -> [a] -> [NonEmpty a]
groupAllWith key = groupWith key . List.sortBy (compare `on` key)

group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 = groupBy1 (==)

groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 same = fromList . groupBy same

isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf prefix = List.isPrefixOf prefix . toList

nub :: Eq a => NonEmpty a -> NonEmpty a
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy same (x :| xs) = x :| List.nubBy same (List.filter (not . same x) xs)

sort :: Ord a => NonEmpty a -> NonEmpty a
sort = sortBy compare

sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy = asList . List.sortBy

sortWith :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty a
sortWith key = sortBy (compare `on` key)

transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose = fmap fromList . asList (List.transpose . fmap toList)

xor :: NonEmpty Bool -> Bool
xor = foldr1 (/=)

zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f = asList . List.zipWith f . toList

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fst <$> pairs, snd <$> pairs)
