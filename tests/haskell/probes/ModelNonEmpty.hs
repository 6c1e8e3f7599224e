-- | Lists with at least one item.
module ModelNonEmpty where

import Data.List.NonEmpty (NonEmpty (..), (<|))
import qualified Data.List.NonEmpty as N
import Dice

given :: Checked f => (NonEmpty Int -> f) -> Seed -> String
given f = check (\x xs -> f (x :| xs))

ends :: Int -> String
ends = given (\xs -> ((N.head xs, N.last xs, N.length xs), N.tail xs, N.init xs, N.toList xs, N.uncons xs))

building :: Int -> String
building = check (\xs -> (N.nonEmpty xs, show (N.fromList (xs :: [Int]))))

indexing :: Int -> String
indexing = given (N.!!)

changing :: Int -> String
changing = given $ \xs n -> map ($ xs)
  [ (n <|), N.cons n, N.map succ, N.reverse, N.intersperse n, N.insert n . N.toList, N.nub, N.nubBy (<), N.sort, N.sortBy (flip compare)
  , N.sortWith even, N.scanl (-) n, N.scanr (-) n, N.scanl1 (-), N.scanr1 (-), N.zipWith (-) (N.iterate succ n), const (N.singleton n) ]

slicing :: Int -> String
slicing = given $ \xs n ->
  ( map ($ xs) [N.take n, N.drop n, N.takeWhile odd, N.dropWhile odd, N.filter odd, N.take n . N.cycle, N.take n . N.repeat . N.head]
  , map ($ xs) [N.splitAt n, N.span odd, N.break odd, N.partition odd], N.isPrefixOf [n] xs )

grouping :: Int -> String
grouping = given $ \xs ->
  (map ($ N.toList xs) [N.group, N.groupBy (<), N.groupWith even, N.groupAllWith even], [N.group1 xs, N.groupBy1 (<) xs], [N.inits xs, N.tails xs])

others :: Int -> String
others = given $ \xs -> show
  ( N.transpose (xs :| [1 :| [2]]), N.xor (fmap even xs), N.unzip (N.zip xs (N.reverse xs))
  , N.unfoldr (\n -> (n, if n > 4 then Nothing else Just (n + 2))) (N.head xs), compare xs (N.sort xs) )
