-- | Tests of strings and lists.
module Checks (isPalindrome, areAnagrams, hasBalancedBrackets, passesLuhnCheck, isSorted, allDistinct) where

import Data.Char (digitToInt, isAlphaNum, isDigit, toLower)
import Data.List (nub, sort)

-- | Tells whether a string reads the same backwards, ignoring case and punctuation.
isPalindrome :: String -> Bool
isPalindrome text = essence text == reverse (essence text)

-- | Tells whether two strings have the same letters, ignoring case and punctuation.
areAnagrams :: String -> String -> Bool
areAnagrams first second = sort (essence first) == sort (essence second)

-- | Tells whether every bracket is closed, in the right order.
hasBalancedBrackets :: String -> Bool
hasBalancedBrackets = expecting []
  where
    expecting closers [] = null closers
    expecting closers (c : rest)
      | Just closer <- lookup c (zip "([{" ")]}") = expecting (closer : closers) rest
      | c `elem` ")]}" = take 1 closers == [c] && expecting (drop 1 closers) rest
      | otherwise = expecting closers rest

-- | Tells whether the check digit of a card number is right.
passesLuhnCheck :: String -> Bool
passesLuhnCheck number = not (null digits) && all isDigit digits && total `mod` 10 == 0
  where
    digits = filter (/= ' ') number
    total = sum (zipWith weigh (cycle [1, 2]) (reverse digits))
    weigh factor digit = uncurry (+) ((factor * digitToInt digit) `divMod` 10)

-- | Tells whether a list is in ascending order.
isSorted :: Ord a => [a] -> Bool
isSorted items = and (zipWith (<=) items (drop 1 items))

-- | Tells whether a list has no duplicates.
allDistinct :: Eq a => [a] -> Bool
allDistinct items = nub items == items

essence :: String -> String
essence = map toLower . filter isAlphaNum
