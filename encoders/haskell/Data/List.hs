{-# LANGUAGE NoImplicitPrelude #-}

-- Lists.
module Data.List (module Exported) where

import Data.Foldable as Exported
  ( all, and, any, concat, concatMap, elem, find, foldl, foldl', foldl1, foldr, foldr1, length
  , maximum, maximumBy, minimum, minimumBy, notElem, null, or, product, sum )
import Data.Traversable as Exported (mapAccumL, mapAccumR)
import Satsy.Base as Exported (map, (++))
import Satsy.Char as Exported (lines, unlines, unwords, words)
import Satsy.List as Exported
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, lookup, repeat, replicate
  , reverse, scanl, scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, unzip3, zip
  , zip3, zipWith, zipWith3, (!!) )
import Satsy.List.Building as Exported
  ( dropWhileEnd, foldl1', genericDrop, genericIndex, genericLength, genericReplicate
  , genericSplitAt, genericTake, group, groupBy, inits, intercalate, intersperse, iterate'
  , permutations, scanl', singleton, subsequences, tails, transpose, uncons, unfoldr, unzip4, zip4
  , zip5, zipWith4, zipWith5 )
import Satsy.List.Searching as Exported
  ( delete, deleteBy, deleteFirstsBy, elemIndex, elemIndices, findIndex, findIndices, intersect
  , intersectBy, isInfixOf, isPrefixOf, isSubsequenceOf, isSuffixOf, nub, nubBy, partition
  , stripPrefix, union, unionBy, (\\) )
import Satsy.List.Sorting as Exported (insert, insertBy, sort, sortBy, sortOn)
