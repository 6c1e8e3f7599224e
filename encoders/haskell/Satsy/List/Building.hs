-- Lists made by regrouping and rearranging others.
module Satsy.List.Building where

import Data.Foldable (foldl')
import Prelude
import Satsy.Classes (unworded)
import Satsy.List (emptyListError)

-- | Makes a list of one item.
singleton :: a -> [a]
singleton x = [x]

-- | Splits a list into its first item and the rest, unless it is empty.
uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : xs) = Just (x, xs)

-- | Puts a separator between each two items.
intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse separator (x : xs) = x : concatMap (\later -> [separator, later]) xs

-- | Joins lists or strings with a separator.
intercalate :: [a] -> [[a]] -> [a]
intercalate separator parts = concat (intersperse separator parts)

-- | Exchanges the rows and the columns of a list of lists.
transpose :: [[a]] -> [[a]]
transpose rows = case filter (not . null) rows of
  [] -> []
  filled -> map head filled : transpose (map tail filled)

-- | Lists all the subsequences of a list, which is its power set.
subsequences :: [a] -> [[a]]
subsequences items = [] : inhabited items
  where
    inhabited [] = []
    inhabited (x : xs) = [x] : concatMap (\later -> [later, x : later]) (inhabited xs)

-- | Lists all the orderings of a list's items.
permutations :: [a] -> [[a]]
permutations items = items : moving [] items
  where
    -- Each item in turn goes before each item of each ordering of those before it.
    moving _ [] = []
    moving earlier (x : later) =
      concatMap (placings x later) (permutations earlier) ++ moving (x : earlier) later
    placings _ _ [] = []
    placings x later order@(y : ys) = (x : order ++ later) : map (y :) (placings x later ys)

-- | Groups runs of equal neighbouring items.
group :: Eq a => [a] -> [[a]]
group = groupBy (==)

-- | The runs of items that are related to the first of their run.
groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy _ [] = []
groupBy same (x : xs) = let (run, rest) = span (same x) xs in (x : run) : groupBy same rest

-- | Lists all the prefixes of a list, shortest first.
inits :: [a] -> [[a]]
inits items = [] : zipWith (\count _ -> take count items) [1 ..] items

-- | Lists all the suffixes of a list, longest first.
tails :: [a] -> [[a]]
tails items = items : case items of
  [] -> []
  _ : rest -> tails rest

-- | Drops the items at the end that pass a test.
dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd holds = foldr keep []
  where
    keep x rest
      | holds x && null rest = []
      | otherwise = x : rest

unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
unfoldr next seed = case next seed of
  Nothing -> []
  Just (x, later) -> x : unfoldr next later

foldl1' :: (a -> a -> a) -> [a] -> a
foldl1' _ [] = emptyListError "foldl1'"
foldl1' f (x : xs) = foldl' f x xs

scanl' :: (b -> a -> b) -> b -> [a] -> [b]
scanl' f total items = total `seq` total : case items of
  [] -> []
  x : xs -> scanl' f (f total x) xs

iterate' :: (a -> a) -> a -> [a]
iterate' f x = let next = f x in next `seq` (x : iterate' f next)

genericLength :: Num i => [a] -> i
genericLength = foldr (\_ count -> 1 + count) 0

genericTake, genericDrop :: Integral i => i -> [a] -> [a]
genericTake = take . clamped
genericDrop = drop . clamped

genericSplitAt :: Integral i => i -> [a] -> ([a], [a])
genericSplitAt = splitAt . clamped

genericReplicate :: Integral i => i -> a -> [a]
genericReplicate = replicate . clamped

genericIndex :: Integral i => [a] -> i -> a
genericIndex items index = case genericDrop index items of
  x : _ | index >= 0 -> x
  _ -> unworded

-- No list that can be walked is longer than the largest Int.
clamped :: Integral i => i -> Int
clamped count = fromInteger (max (-1) (min (toInteger (maxBound :: Int)) (toInteger count)))

zip4 :: [a] -> [b] -> [c] -> [d] -> [(a, b, c, d)]
zip4 = zipWith4 (,,,)

zip5 :: [a] -> [b] -> [c] -> [d] -> [e] -> [(a, b, c, d, e)]
zip5 = zipWith5 (,,,,)

zipWith4 :: (a -> b -> c -> d -> e) -> [a] -> [b] -> [c] -> [d] -> [e]
zipWith4 f as bs cs = zipWith id (zipWith3 f as bs cs)

zipWith5 :: (a -> b -> c -> d -> e -> f) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f]
zipWith5 f as bs cs ds = zipWith id (zipWith4 f as bs cs ds)

unzip4 :: [(a, b, c, d)] -> ([a], [b], [c], [d])
unzip4 = foldr (\(a, b, c, d) ~(as, bs, cs, ds) -> (a : as, b : bs, c : cs, d : ds)) ([], [], [], [])
