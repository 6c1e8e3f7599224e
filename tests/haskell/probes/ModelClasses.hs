-- | Equality, order, enumerations and showing.
module ModelClasses where

import Data.Bool
import Data.Eq ()
import Data.Function
import Data.Ord
import Data.Tuple
import Dice

relations :: Ord a => a -> a -> ([Bool], Ordering, a, a)
relations x y = ([x == y, x /= y, x < y, x <= y, x > y, x >= y], compare x y, max x y, min x y)

nan :: Double
nan = 0 / 0

ints :: Int -> String
ints = check (relations :: Int -> Int -> ([Bool], Ordering, Int, Int))

integers :: Int -> String
integers = check (\x y -> relations x (y :: Integer))

characters :: Int -> String
characters = check (\x y -> relations x (y :: Char))

booleans :: Int -> String
booleans = check (\x y -> (show (relations x y), not x, x && y, x || y, bool 'n' 'y' x))

orderings :: Int -> String
orderings = check (\x y z -> relations (compare x (y :: Int)) (compare y z))

lists :: Int -> String
lists = check (\x y -> relations x (y :: [Bool]))

optionals :: Int -> String
optionals = check (\x y -> relations x (y :: Maybe (Either Bool ())))

pairs :: Int -> String
pairs = check (\x y -> relations x (y :: (Bool, Int)))

triples :: Int -> String
triples = check (\x y -> relations x (y :: (Bool, Bool, Int)))

longTuples :: Int -> String
longTuples = check $ \a b c ->
  (show (relations (a, b, c, a) (b, a, c, c)), show (relations (a, a, b, c, a, b) (a, b, b, c, c, not b)))

withNaN :: Int -> String
withNaN = check $ \x ->
  (show (relations nan x), show (relations x nan), show (relations (x, nan) (x, x)), show (relations [nan] [x]))

shortCircuits :: Int -> String
shortCircuits = check (\x -> (x || not x || undefined, x && not x && undefined, [x, undefined] < [not x]))

descending :: Int -> String
descending = check $ \x y ->
  (show (relations (Down x) (Down y)), comparing abs x (y :: Int), getDown (fmap succ (Down x)))

combinators :: Int -> String
combinators = check $ \x y ->
  ( (id x, const x undefined, flip (-) x y, (succ . abs) x, x & negate), on (+) abs x y, take 2 (fix (x :))
  , (until (> 20) (+ 3) x, succ $! y, asTypeOf 1 (x :: Int)) )

tuples :: Int -> String
tuples = check (\p -> (fst p, snd p, swap p, curry fst 'a' p, uncurry (\_ _ -> 'x') undefined : uncurry replicate p))

strictApplication :: Int -> String
strictApplication = check (\x -> const 'a' $! div 1 (x `mod` (2 :: Int)))

failures :: Int -> String
failures = check (\x -> [undefined, error "a", errorWithoutStackTrace "b", 'c'] !! mod x 4)

intRanges :: Int -> String
intRanges = check $ \x y z ->
  ([x .. z :: Int], take 5 [x ..], take 5 [x, y ..], take 9 [x, y .. z], (succ x, pred x))

integerRanges :: Int -> String
integerRanges = check $ \x y z ->
  (take 9 [x .. z :: Integer], take 3 [x ..], take 3 [x, y ..], take 9 [x, y .. z], (succ x, pred x, fromEnum x))

doubleRanges :: Int -> String
doubleRanges = check $ \x y z ->
  (take 9 [x .. z :: Double], take 9 [x ..], take 9 [x, y ..], take 30 [x, y .. z], (succ x, pred x, fromEnum x))

characterRanges :: Int -> String
characterRanges = check $ \x y z ->
  (take 9 [x .. z :: Char], take 3 [x ..], take 4 [x, y ..], take 9 [x, y .. z], (succ x, pred x))

rangesByName :: Int -> String
rangesByName = check (\x -> map (take 4) [enumFrom x, enumFromThen x 1, enumFromTo x 3, enumFromThenTo x 1 (3 :: Int)])

actionsAreValues :: Int -> String
actionsAreValues _ = show (length [print (), putStr "", putStrLn "", getLine >> getContents >> pure ()], otherwise)

rangesAtTheEdge :: Int -> String
rangesAtTheEdge = check $ \x ->
  ([maxBound - abs x :: Int ..], [minBound + 9, minBound + 8 - mod x 4 :: Int ..], ['\1114110' ..])

smallEnumerations :: Int -> String
smallEnumerations = check $ \x ->
  (([not x ..], [True, False ..], fromEnum (x :: Bool)), ([LT ..], [GT, EQ ..], succ LT, pred GT), ([() ..], toEnum 0 :: ()))

bounds :: Int -> String
bounds _ = show (minBound :: (Int, Char, Bool), maxBound :: (Ordering, ()), maxBound :: (Int, Char, Bool))

outOfBounds :: Int -> String
outOfBounds seed = pick
  [ show (succ (maxBound :: Int)), show (pred (minBound :: Int)), show (succ True), show (pred LT)
  , show (toEnum (-1) :: Char), show (toEnum 1 :: ()) ] seed

showsNested :: Int -> String
showsNested = check (\x -> show (x :: Maybe (Either Int (Maybe Double), [Integer])))

showsPrecedence :: Int -> String
showsPrecedence = check (\p x y -> showsPrec p (x :: Int) (showsPrec (p + 5) (Just (y :: Double)) ""))

showsParts :: Int -> String
showsParts = check (\b c s -> (showParen b (showChar c . showString s) . shows c . showList s . showList [b]) "")

showsEscapes :: Int -> String
showsEscapes seed = show (c, [c], [c, '1'], [c, 'H'], "\"'\\\DEL\1234\&5")
  where
    c = toEnum (seed + 25 * between 0 1 seed) :: Char

showsLongTuples :: Int -> String
showsLongTuples = check (\x -> show ((x, (), 'a', "b", LT), (x, x, x, x, x, x, x :: Int)))

showsLazily :: Int -> String
showsLazily = check (\n -> take n (show [1 :: Int ..]) ++ take n (show (repeat 'a')))
