-- | Arithmetic, digits and ways of writing numbers.
module Numbers
  ( factorial, fibonacci, choose, isPrime, primeFactors, divisors, digits, digitSum, toBinary
  , fromBinary, clamp, ordinal, toRoman, groupThousands, isLeapYear, secondsToClock
  ) where

import Data.Char (digitToInt, intToDigit)
import Data.List (foldl')
import Numeric (showIntAtBase)

-- | Multiplies the integers from one up to a number.
factorial :: Integer -> Integer
factorial n = product [1 .. n]

-- | Gives a Fibonacci number, counting from zero.
fibonacci :: Int -> Integer
fibonacci position = numbers !! position
  where
    numbers = 0 : scanl (+) 1 numbers

-- | Counts the ways to choose k items from n: the binomial coefficient.
choose :: Integer -> Integer -> Integer
choose n k
  | k < 0 || k > n = 0
  | otherwise = product [n - k + 1 .. n] `div` factorial k

-- | Tells whether a number is prime.
isPrime :: Integer -> Bool
isPrime n = primeFactors n == [n]

-- | Lists the prime factors of a number, smallest first.
primeFactors :: Integer -> [Integer]
primeFactors = from 2
  where
    from factor n
      | factor * factor > n = [n | n > 1]
      | n `mod` factor == 0 = factor : from factor (n `div` factor)
      | otherwise = from (factor + 1) n

-- | Lists the positive divisors of a number.
divisors :: Int -> [Int]
divisors n = [d | d <- [1 .. n], n `mod` d == 0]

-- | Lists the decimal digits of a number.
digits :: Integer -> [Int]
digits = map digitToInt . show . abs

-- | Adds up the decimal digits of a number.
digitSum :: Integer -> Int
digitSum = sum . digits

-- | Writes a number in binary.
toBinary :: Integer -> String
toBinary n = ['-' | n < 0] ++ showIntAtBase 2 intToDigit (abs n) ""

-- | Reads a binary number, if the string is one.
fromBinary :: String -> Maybe Integer
fromBinary "" = Nothing
fromBinary text = foldl' (\total bit -> 2 * total + bit) 0 <$> mapM (`lookup` zip "01" [0, 1]) text

-- | Limits a value to lie between a lower and an upper bound.
clamp :: Ord a => a -> a -> a -> a
clamp low high = max low . min high

-- | Writes a number as an English ordinal, such as 1st or 12th.
ordinal :: Int -> String
ordinal n = show n ++ suffix (divMod (abs n `mod` 100) 10)
  where
    suffix (1, _) = "th"
    suffix (_, 1) = "st"
    suffix (_, 2) = "nd"
    suffix (_, 3) = "rd"
    suffix _ = "th"

-- | Writes a number in Roman numerals.
toRoman :: Int -> String
toRoman n = case filter ((<= n) . fst) numerals of
  (value, letters) : _ -> letters ++ toRoman (n - value)
  [] -> ""
  where
    numerals = zip [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1] (words "M CM D CD C XC L XL X IX V IV I")

-- | Writes a number with commas between its thousands.
groupThousands :: Integer -> String
groupThousands n
  | n < 0 = '-' : groupThousands (negate n)
  | n < 1000 = show n
  | otherwise = groupThousands (n `div` 1000) ++ "," ++ drop 1 (show (1000 + n `mod` 1000))

-- | Tells whether a year of the Gregorian calendar is a leap year.
isLeapYear :: Int -> Bool
isLeapYear year = year `mod` (if year `mod` 100 == 0 then 400 else 4) == 0

-- | Writes a number of seconds as hours, minutes and seconds, such as 01:02:03.
secondsToClock :: Int -> String
secondsToClock total = twoDigits hours ++ ":" ++ twoDigits minutes ++ ":" ++ twoDigits seconds
  where
    (hours, minutes) = (total `div` 60) `divMod` 60
    seconds = total `mod` 60
    twoDigits n = ['0' | n < 10] ++ show n
