-- | Runs of equal items.
module Runs (squeeze) where

-- | Keeps one item of each run.
squeeze :: [Int] -> [Int]
squeeze (x : y : rest)
  | x == y = squeeze (y : rest)
  | otherwise = x : squeeze (y : rest)
squeeze items = items
