{-# LANGUAGE NoImplicitPrelude #-}

-- The list functions of the Prelude that are not generalised to Foldable.
module Satsy.List where

import Satsy.Base
import Satsy.Classes
import Satsy.Num
import Satsy.Prim

infixl 9 !!

emptyListError :: String -> a
emptyListError name = errorWithoutStackTrace ("Prelude." ++ name ++ ": empty list")

-- | Gives the first item of a list.
head :: [a] -> a
head (x : _) = x
head [] = emptyListError "head"

-- | Gives a list without its first item.
tail :: [a] -> [a]
tail (_ : xs) = xs
tail [] = emptyListError "tail"

-- | Gives the last item of a list.
last :: [a] -> a
last [x] = x
last (_ : xs) = last xs
last [] = emptyListError "last"

-- | Gives a list without its last item.
init :: [a] -> [a]
init [_] = []
init (x : xs) = x : init xs
init [] = emptyListError "init"

-- | Gives the item at an index, counting from zero.
(!!) :: [a] -> Int -> a
items !! index
  | index < 0 = errorWithoutStackTrace "Prelude.!!: negative index"
  | otherwise = case drop index items of
      x : _ -> x
      [] -> errorWithoutStackTrace "Prelude.!!: index too large"

-- | The items that pass a test.
filter :: (a -> Bool) -> [a] -> [a]
filter _ [] = []
filter keeps (x : xs)
  | keeps x = x : filter keeps xs
  | otherwise = filter keeps xs

-- | Reverses the order of a list's items.
reverse :: [a] -> [a]
reverse = reverseOnto []

reverseOnto :: [a] -> [a] -> [a]
reverseOnto done [] = done
reverseOnto done (x : xs) = reverseOnto (x : done) xs

foldlList :: (b -> a -> b) -> b -> [a] -> b
foldlList _ total [] = total
foldlList f total (x : xs) = foldlList f (f total x) xs

foldlList' :: (b -> a -> b) -> b -> [a] -> b
foldlList' _ total [] = total
foldlList' f total (x : xs) = total `seq` foldlList' f (f total x) xs

-- | The running results of a fold from the left, beginning with its start.
scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl f total items = total : case items of
  [] -> []
  x : xs -> scanl f (f total x) xs

-- | The running results of a fold from the left.
scanl1 :: (a -> a -> a) -> [a] -> [a]
scanl1 _ [] = []
scanl1 f (x : xs) = scanl f x xs

scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr _ end [] = [end]
scanr f end (x : xs) = let later = scanr f end xs in f x (head later) : later

-- | The running results of a fold from the right.
scanr1 :: (a -> a -> a) -> [a] -> [a]
scanr1 _ [] = []
scanr1 _ [x] = [x]
scanr1 f (x : xs) = let later = scanr1 f xs in f x (head later) : later

iterate :: (a -> a) -> a -> [a]
iterate f x = x : iterate f (f x)

repeat :: a -> [a]
repeat x = let xs = x : xs in xs

-- | Makes a list of one item repeated a number of times.
replicate :: Int -> a -> [a]
replicate count x
  | count <= 0 = []
  | otherwise = x : replicate (count - 1) x

cycle :: [a] -> [a]
cycle [] = emptyListError "cycle"
cycle xs = let endless = xs ++ endless in endless

-- | Takes a number of items from the start of a list.
take :: Int -> [a] -> [a]
take count items
  | count <= 0 = []
  | otherwise = case items of
      [] -> []
      x : xs -> x : take (count - 1) xs

-- | Drops a number of items from the start of a list.
drop :: Int -> [a] -> [a]
drop count items
  | count <= 0 = items
  | otherwise = case items of
      [] -> []
      _ : xs -> drop (count - 1) xs

-- | Splits a list in two at an index.
splitAt :: Int -> [a] -> ([a], [a])
splitAt count items
  | count <= 0 = ([], items)
  | otherwise = items `seq` (take count items, drop count items)

-- | The items before the first that fails a test.
takeWhile :: (a -> Bool) -> [a] -> [a]
takeWhile holds (x : xs) | holds x = x : takeWhile holds xs
takeWhile _ _ = []

-- | The items from the first that fails a test.
dropWhile :: (a -> Bool) -> [a] -> [a]
dropWhile holds (x : xs) | holds x = dropWhile holds xs
dropWhile _ rest = rest

-- | Splits a list before the first item that fails a test.
span :: (a -> Bool) -> [a] -> ([a], [a])
span holds (x : xs) | holds x = let (run, rest) = span holds xs in (x : run, rest)
span _ rest = ([], rest)

-- | Splits a list before the first item that passes a test.
break :: (a -> Bool) -> [a] -> ([a], [a])
break _ [] = ([], [])
break stops items@(x : xs)
  | stops x = ([], items)
  | otherwise = let (run, rest) = break stops xs in (x : run, rest)

-- | Finds the value of a key in a list of pairs.
lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup key ((x, y) : rest)
  | key == x = Just y
  | otherwise = lookup key rest

-- | Pairs the items of two lists, as far as the shorter one goes.
zip :: [a] -> [b] -> [(a, b)]
zip (x : xs) (y : ys) = (x, y) : zip xs ys
zip _ _ = []

-- | Makes triples of the items of three lists, as far as the shortest goes.
zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 = zipWith3 (,,)

-- | Combines the items of two lists pair by pair.
zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f (x : xs) (y : ys) = f x y : zipWith f xs ys
zipWith _ _ _ = []

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f (x : xs) (y : ys) (z : zs) = f x y z : zipWith3 f xs ys zs
zipWith3 _ _ _ _ = []

-- | Separates a list of pairs into a list of first parts and a list of second parts.
unzip :: [(a, b)] -> ([a], [b])
unzip [] = ([], [])
unzip ((x, y) : rest) = let (xs, ys) = unzip rest in (x : xs, y : ys)

-- | Separates a list of triples into three lists.
unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 [] = ([], [], [])
unzip3 ((x, y, z) : rest) = let (xs, ys, zs) = unzip3 rest in (x : xs, y : ys, z : zs)
