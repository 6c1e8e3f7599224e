-- The ready-made splitters of the split package.
module Data.List.Split (chunksOf, divvy, endBy, linesBy, splitOn, splitOneOf, splitWhen, wordsBy) where

import Data.List (stripPrefix)
import Prelude

splitOn, endBy, splitOneOf :: Eq a => [a] -> [a] -> [[a]]
splitOn [] items = [] : map (: []) items
splitOn separator items = splitAfter (stripPrefix separator) items
endBy separator = withoutFinalBlank . splitOn separator
splitOneOf separators = splitWhen (`elem` separators)

-- | Splits a list at the items that pass a test.
splitWhen, wordsBy, linesBy :: (a -> Bool) -> [a] -> [[a]]
splitWhen separates = splitAfter skip
  where
    skip (x : rest) | separates x = Just rest
    skip _ = Nothing
wordsBy separates = filter (not . null) . splitWhen separates
linesBy separates = withoutFinalBlank . splitWhen separates

-- The function gives what follows a separator, if a list starts with one.
splitAfter :: ([a] -> Maybe [a]) -> [a] -> [[a]]
splitAfter skip = uncurry (:) . pieces
  where
    pieces [] = ([], [])
    pieces items@(x : xs) = case skip items of
      Just rest -> ([], splitAfter skip rest)
      Nothing -> let (piece, later) = pieces xs in (x : piece, later)

withoutFinalBlank :: [[a]] -> [[a]]
withoutFinalBlank [[]] = []
withoutFinalBlank (piece : later) = piece : withoutFinalBlank later
withoutFinalBlank [] = []

chunksOf :: Int -> [a] -> [[a]]
chunksOf width = map (take width) . takeWhile (not . null) . iterate (drop width)

divvy :: Int -> Int -> [a] -> [[a]]
divvy width step = filter ((== width) . length) . map (take width) . takeWhile (not . null) . iterate (drop step)
