-- Stable sorting.
module Satsy.List.Sorting where

import Prelude

-- | Sorts a list in ascending order.
sort :: Ord a => [a] -> [a]
sort = sortBy compare

-- | Sorts by a comparison, keeping equal items in order.
--
-- Merges natural runs in pairs. It makes the comparisons that GHC makes, since a comparison that
-- is no true order, as is common, would otherwise give another result.
sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy order = mergeRuns . runs
  where
    isAfter x y = case order x y of GT -> True; _ -> False

    runs (x : y : rest) = extend (isAfter x y) y [x] rest
    runs short = [short]

    extend falls latest earlier (x : rest)
      | isAfter latest x == falls = extend falls x (latest : earlier) rest
    extend True latest earlier rest = (latest : earlier) : runs rest
    extend False latest earlier rest = reverse (latest : earlier) : runs rest

    mergeRuns [sorted] = sorted
    mergeRuns several = mergeRuns (inPairs several)

    inPairs (xs : ys : rest) = merge xs ys : inPairs rest
    inPairs rest = rest

    merge [] ys = ys
    merge xs [] = xs
    merge left@(x : xs) right@(y : ys)
      | isAfter x y = y : merge left ys
      | otherwise = x : merge xs right

-- | Sorts by a key, keeping equal items in order.
sortOn :: Ord b => (a -> b) -> [a] -> [a]
sortOn key = map snd . sortBy (\(a, _) (b, _) -> compare a b) . map keyed
  where
    keyed x = let k = key x in k `seq` (k, x)

-- | Inserts an item into a sorted list, keeping it sorted.
insert :: Ord a => a -> [a] -> [a]
insert = insertBy compare

insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy order x (y : ys) | GT <- order x y = y : insertBy order x ys
insertBy _ x rest = x : rest
