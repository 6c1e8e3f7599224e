-- Removing duplicates without comparing every pair.
module Data.Containers.ListUtils (nubOrd, nubOrdOn) where

import qualified Data.Set as Set
import Prelude

nubOrd :: Ord a => [a] -> [a]
nubOrd = nubOrdOn id

nubOrdOn :: Ord b => (a -> b) -> [a] -> [a]
nubOrdOn key = besides Set.empty
  where
    besides _ [] = []
    besides seen (x : xs)
      | key x `Set.member` seen = besides seen xs
      | otherwise = x : besides (Set.insert (key x) seen) xs
