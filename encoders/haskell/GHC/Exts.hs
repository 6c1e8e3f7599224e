-- The list functions among GHC's extensions.
module GHC.Exts (IsString (..), build, groupWith, sortWith, the) where

import Data.Function (on)
import Data.List (groupBy, sortBy)
import Data.String (IsString (..))
import Prelude

build :: ((a -> [a] -> [a]) -> [a] -> [a]) -> [a]
build produce = produce (:) []

sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith key = sortBy (compare `on` key)

groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith key = groupBy ((==) `on` key) . sortWith key

the :: Eq a => [a] -> a
the [] = error "GHC.Exts.the: empty list"
the (x : xs)
  | all (== x) xs = x
  | otherwise = error "GHC.Exts.the: non-identical elements"
