-- | Sequences and arrays.
module ModelSequences where

import Data.Array
import qualified Data.Array.Unboxed as U
import Data.Sequence (ViewL (..), ViewR (..), (<|), (><), (|>))
import qualified Data.Sequence as Q
import Dice

row :: [Int] -> Array Int Int
row xs = listArray (1, length xs) xs

indexed :: (Ix a, Show a) => (a, a) -> a -> String
indexed limits x = show (take 20 (range limits), inRange limits x, rangeSize limits, [index limits x | inRange limits x])

changing :: Int -> String
changing = check $ \n xs -> map ($ Q.fromList xs)
  [ (n <|), (|> n), (>< Q.singleton n), (<> Q.empty), Q.adjust negate n, Q.adjust' negate n, Q.update n 0, Q.insertAt n 0, Q.deleteAt n, Q.take n
  , Q.drop n, Q.filter odd, Q.takeWhileL odd, Q.dropWhileL odd, Q.reverse, Q.sort, Q.sortBy (flip compare), Q.sortOn even, Q.mapWithIndex (-)
  , fmap succ, Q.zipWith (-) (Q.fromFunction 4 (* n)), (>>= Q.replicate 2), (pure succ <*>) ]

finding :: Int -> String
finding = check $ \n xs ->
  let s = Q.fromList xs
   in ( [Q.lookup n s, s Q.!? n, Q.findIndexL odd s, Q.elemIndexL n s], (Q.null s, Q.length s, s < Q.reverse s, Q.zip s s)
      , [Q.splitAt n s, Q.spanl odd s, Q.partition odd s], [f (\a b c -> a - b * c) 1 s | f <- [Q.foldlWithIndex, Q.foldrWithIndex]]
      , traverse (\x -> ([x], x)) s )

views :: Int -> String
views = check (\xs -> let s = Q.fromList (xs :: [Int]) in show (Q.viewl s, Q.viewr s, Q.viewl s == EmptyL, Q.viewr s == EmptyR))

indexing :: Int -> String
indexing = check (\n xs -> Q.index (Q.fromList xs) n :: Int)

ranges :: Int -> String
ranges = check $ \a b c ->
  [ indexed (a, b) (c :: Int), indexed (toInteger a, 5) 2, indexed ('a', 'e') 'c', indexed (False, a > 0) True, indexed (1, 4 :: Word) 2
  , indexed ((0, a), (2, b)) (1, c), indexed ((0, a, 'a'), (1, b, 'b')) (1 :: Int, c, 'a') ]

arrays :: Int -> String
arrays = check $ \xs ->
  let a = row xs
   in ( show (Just a, fmap succ a, ixmap (bounds a) (\i -> length xs + 1 - i) a), (bounds a, indices a, elems a, assocs a)
      , (sum a, length a), (a == row (reverse xs), compare a (row (reverse xs))), traverse (\x -> ([x], x)) a )

arrayIndexing :: Int -> String
arrayIndexing = check (\n xs -> row xs ! n)

updating :: Int -> String
updating = check $ \ps ->
  let blank = listArray (-3, 8) (repeat 0) :: Array Int Int
   in map elems [blank // ps, accum (-) blank ps, accumArray (-) 1 (-3, 8) ps]

unfilled :: Int -> String
unfilled = check (\n ps -> array (-3, 9) (ps :: [(Int, Int)]) ! n)

selfReferring :: Int -> String
selfReferring seed = show (table ! seed)
  where
    table = array (0, 300) ((0, 1) : [(n, table ! (n - 1) * 2) | n <- [1 .. 300]]) :: Array Int Integer

unboxed :: Int -> String
unboxed = check $ \ps ->
  let a = U.accumArray (+) 0 (-3, 9) ps :: U.UArray Int Int
   in ( [a U.// ps, U.accum (-) a ps, U.amap succ a, U.listArray (0, 1) [1 ..], U.array (0, 0) [(0, 1)]]
      , (U.bounds a, U.indices a, U.elems a, U.assocs a, a U.! 1), U.elems (row [1]) )
