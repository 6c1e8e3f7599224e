{- HLINT ignore -}

-- The functions that a search passes for a parameter that takes one, the likeliest first.
-- Satsy prints what each is defined as, so that must be one line of names, sections and numbers.
module Satsy.Stock where

import Data.Char (isAlpha, isDigit, isLower, isSpace, isUpper, toLower, toUpper)
import Data.Ord (comparing)
import Prelude

isEven :: Integral a => a -> Bool
isEven = even

isOdd :: Integral a => a -> Bool
isOdd = odd

isPositive :: (Ord a, Num a) => a -> Bool
isPositive = (> 0)

isNegative :: (Ord a, Num a) => a -> Bool
isNegative = (< 0)

isZero :: (Eq a, Num a) => a -> Bool
isZero = (== 0)

space :: Char -> Bool
space = isSpace

digit :: Char -> Bool
digit = isDigit

letter :: Char -> Bool
letter = isAlpha

capital :: Char -> Bool
capital = isUpper

small :: Char -> Bool
small = isLower

isEmpty :: [a] -> Bool
isEmpty = null

size :: [a] -> Int
size = length

first :: (a, b) -> a
first = fst

second :: (a, b) -> b
second = snd

negated :: Num a => a -> a
negated = negate

magnitude :: Num a => a -> a
magnitude = abs

upper :: Char -> Char
upper = toUpper

lower :: Char -> Char
lower = toLower

lowerAll :: [Char] -> [Char]
lowerAll = map toLower

doubled :: Num a => a -> a
doubled = (* 2)

square :: Num a => a -> a
square = (^ 2)

successor :: Num a => a -> a
successor = (+ 1)

total :: Num a => [a] -> a
total = sum

reversed :: [a] -> [a]
reversed = reverse

initial :: [a] -> a
initial = head

shown :: Show a => a -> [Char]
shown = show

plus :: Num a => a -> a -> a
plus = (+)

times :: Num a => a -> a -> a
times = (*)

greater :: Ord a => a -> a -> a
greater = max

lesser :: Ord a => a -> a -> a
lesser = min

minus :: Num a => a -> a -> a
minus = (-)

joined :: [a] -> [a] -> [a]
joined = (++)

equal :: Eq a => a -> a -> Bool
equal = (==)

less :: Ord a => a -> a -> Bool
less = (<)

ascending :: Ord a => a -> a -> Ordering
ascending = compare

descending :: Ord a => a -> a -> Ordering
descending = flip compare

bySize :: [a] -> [a] -> Ordering
bySize = comparing length

bySecond :: Ord b => (a, b) -> (a, b) -> Ordering
bySecond = comparing snd

byMagnitude :: (Ord a, Num a) => a -> a -> Ordering
byMagnitude = comparing abs
