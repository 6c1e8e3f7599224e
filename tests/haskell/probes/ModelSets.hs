-- | Sets.
module ModelSets where

import qualified Data.IntSet as I
import Data.List (sort)
import qualified Data.Set as S
import Dice

set :: [Int] -> S.Set Int
set = S.fromList

building :: Int -> String
building = check (\xs -> [S.empty, S.singleton 1, set xs, S.fromAscList (sort xs), S.fromDistinctAscList (S.toList (set xs)), mempty])

changing :: Int -> String
changing = check $ \x xs -> map ($ set xs)
  [ S.insert x, S.delete x, S.filter even, S.map (`div` 2), S.mapMonotonic succ, S.take x, S.drop x, S.deleteMin, S.deleteMax
  , S.takeWhileAntitone (< x), S.dropWhileAntitone (< x) ]

combining :: Int -> String
combining = check $ \xs ys ->
  let (a, b) = (set (take 3 xs), set ys)
   in ( [S.union a b, a <> b, S.unions [a, b], S.intersection a b, S.difference a b, a S.\\ b]
      , [S.disjoint a b, S.isSubsetOf a b, S.isProperSubsetOf a (a <> b), a == b, a < b], show (S.cartesianProduct a b, S.powerSet a) )

finding :: Int -> String
finding = check $ \x xs ->
  let s = set xs
   in ( [S.member x s, S.notMember x s, S.null s, elem x s], S.size s, [S.partition even s, S.split x s, S.splitAt x s], S.splitMember x s
      , [S.lookupLT x s, S.lookupLE x s, S.lookupGT x s, S.lookupGE x s, S.lookupMin s, S.lookupMax s, S.lookupIndex x s] )

listing :: Int -> String
listing = check $ \xs ->
  (map ($ set xs) [S.toList, S.elems, S.toAscList, S.toDescList], [f (-) 0 (set xs) | f <- [S.fold, S.foldr, S.foldr', S.foldl, S.foldl', foldr]])

extremes :: Int -> String
extremes = check $ \xs ->
  let s = set xs
   in ([S.findMin s, S.findMax s, minimum s, maximum s], [S.deleteFindMin s, S.deleteFindMax s], [S.minView s, S.maxView s])

positions :: Int -> String
positions = check (\x xs -> let s = set (x : xs) in (S.findIndex x s, S.elemAt (mod x 3) s, [S.deleteAt (mod x 3) s]))

intSets :: Int -> String
intSets = check $ \x xs ys ->
  let (a, b) = (I.insert x (I.fromList xs), I.fromList ys)
   in ( [I.empty, I.singleton x, I.delete x a, I.union a b, I.unions [a, b], I.intersection a b, I.difference a b, a I.\\ b, I.filter odd a, I.map negate a]
      , map ($ a) [I.toList, I.elems, I.toAscList, I.toDescList], [I.null b, I.member x b, I.notMember x b, I.isSubsetOf b a, I.disjoint a b]
      , [I.size a, I.foldr (-) 0 a, I.foldl' (-) 0 a, I.findMin a, I.findMax a], (I.partition odd a, I.minView b, I.maxView b) )
