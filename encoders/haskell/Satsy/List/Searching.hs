-- Finding items and sublists, and lists as sets.
module Satsy.List.Searching where

import Data.Maybe
import Prelude

infix 5 \\

-- | Tells whether the second list or string starts with the first.
isPrefixOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf prefix items = isJust (stripPrefix prefix items)

-- | Tells whether the second list or string ends with the first.
isSuffixOf :: Eq a => [a] -> [a] -> Bool
isSuffixOf suffix items = maybe False (\ahead -> suffix == trail items ahead) (skip suffix items)
  where
    skip [] rest = Just rest
    skip _ [] = Nothing
    skip (_ : xs) (_ : ys) = skip xs ys
    trail (_ : behind) (_ : ahead) = trail behind ahead
    trail behind _ = behind

-- | Tells whether the second list or string contains the first.
isInfixOf :: Eq a => [a] -> [a] -> Bool
isInfixOf part items = part `isPrefixOf` items || not (null items) && part `isInfixOf` tail items

-- | Tells whether the items of the first list occur in order in the second.
isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isSubsequenceOf [] _ = True
isSubsequenceOf _ [] = False
isSubsequenceOf wanted@(x : xs) (y : ys)
  | x == y = isSubsequenceOf xs ys
  | otherwise = isSubsequenceOf wanted ys

-- | Removes a prefix from a list or string, if it starts with that.
stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix [] rest = Just rest
stripPrefix (x : xs) (y : ys) | x == y = stripPrefix xs ys
stripPrefix _ _ = Nothing

-- | Finds the index of the first occurrence of an item.
elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex x = findIndex (x ==)

-- | Finds the indices of all the occurrences of an item.
elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices x = findIndices (x ==)

-- | The position of the first item that passes a test.
findIndex :: (a -> Bool) -> [a] -> Maybe Int
findIndex holds items = listToMaybe (findIndices holds items)

-- | The positions of the items that pass a test.
findIndices :: (a -> Bool) -> [a] -> [Int]
findIndices holds items = [index | (index, x) <- zip [0 ..] items, holds x]

-- | The items that pass a test, and those that fail it.
partition :: (a -> Bool) -> [a] -> ([a], [a])
partition _ [] = ([], [])
partition holds (x : xs)
  | holds x = (x : kept, others)
  | otherwise = (kept, x : others)
  where
    (kept, others) = partition holds xs

-- | Removes duplicates from a list, keeping the first of each.
nub :: Eq a => [a] -> [a]
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> [a] -> [a]
nubBy same = besides []
  where
    besides _ [] = []
    besides seen (x : xs)
      | any (`same` x) seen = besides seen xs
      | otherwise = x : besides (x : seen) xs

-- | Removes the first occurrence of an item.
delete :: Eq a => a -> [a] -> [a]
delete = deleteBy (==)

deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy _ _ [] = []
deleteBy same x (y : ys)
  | same x y = ys
  | otherwise = y : deleteBy same x ys

-- | Gives the difference of two lists, removing one occurrence of each item of the second.
(\\) :: Eq a => [a] -> [a] -> [a]
(\\) = deleteFirstsBy (==)

deleteFirstsBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy same = foldl (flip (deleteBy same))

-- | Gives the union of two lists: the first, then the new items of the second.
union :: Eq a => [a] -> [a] -> [a]
union = unionBy (==)

unionBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
unionBy same xs ys = xs ++ deleteFirstsBy same (nubBy same ys) xs

-- | Gives the intersection of two lists: the items of the first that occur in the second.
intersect :: Eq a => [a] -> [a] -> [a]
intersect = intersectBy (==)

intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
intersectBy same xs ys
  | null xs || null ys = []
  | otherwise = filter (\x -> any (same x) ys) xs
