-- | Summaries and rearrangements of lists.
module Lists
  ( mean, median, mostCommon, frequencies, occurrences, runningTotals, differences, sortDescending
  , duplicates, chunks, windows, rotateLeft, interleave, everyOther, dotProduct
  ) where

import Data.List (nub, sort, sortOn, tails, transpose, (\\))
import qualified Data.Map as Map
import Data.Maybe (listToMaybe)
import Data.Ord (Down (Down))

-- | Gives the average of some numbers, if there are any.
mean :: [Double] -> Maybe Double
mean [] = Nothing
mean numbers = Just (sum numbers / fromIntegral (length numbers))

-- | Gives the middle of some numbers, or the average of the middle two.
median :: [Double] -> Maybe Double
median numbers = mean (take (2 - count `mod` 2) (drop ((count - 1) `div` 2) (sort numbers)))
  where
    count = length numbers

-- | Gives the item that occurs most often, or the least of several such.
mostCommon :: Ord a => [a] -> Maybe a
mostCommon = fmap fst . listToMaybe . sortOn (Down . snd) . Map.toList . frequencies

-- | Counts how often each item occurs.
frequencies :: Ord a => [a] -> Map.Map a Int
frequencies items = Map.fromListWith (+) [(item, 1) | item <- items]

-- | Counts how often one item occurs.
occurrences :: Eq a => a -> [a] -> Int
occurrences item = length . filter (== item)

-- | Gives the cumulative sum at each item.
runningTotals :: Num a => [a] -> [a]
runningTotals = scanl1 (+)

-- | Gives the difference between each number and the one before it.
differences :: Num a => [a] -> [a]
differences numbers = zipWith (-) (drop 1 numbers) numbers

-- | Sorts a list from the largest item to the smallest.
sortDescending :: Ord a => [a] -> [a]
sortDescending = sortOn Down

-- | Lists the items that occur more than once.
duplicates :: Eq a => [a] -> [a]
duplicates items = nub (items \\ nub items)

-- | Cuts a list into pieces of a size. The last may be shorter.
chunks :: Int -> [a] -> [[a]]
chunks size items
  | size <= 0 || null items = []
  | otherwise = take size items : chunks size (drop size items)

-- | Lists every run of neighbouring items of a size: a sliding window.
windows :: Int -> [a] -> [[a]]
windows size = filter ((== size) . length) . map (take size) . tails

-- | Moves a number of items from the start of a list to its end.
rotateLeft :: Int -> [a] -> [a]
rotateLeft _ [] = []
rotateLeft count items = back ++ front
  where
    (front, back) = splitAt (count `mod` length items) items

-- | Takes items from two lists in turn.
interleave :: [a] -> [a] -> [a]
interleave first second = concat (transpose [first, second])

-- | Keeps the first item, the third, and so on.
everyOther :: [a] -> [a]
everyOther = concatMap (take 1) . chunks 2

-- | Adds up the products of corresponding numbers.
dotProduct :: Num a => [a] -> [a] -> a
dotProduct first second = sum (zipWith (*) first second)
