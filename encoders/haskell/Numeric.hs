-- Numbers in other bases and notations.
module Numeric
  ( Floating (..), floatToDigits, readDec, readHex, readInt, readOct, showEFloat, showFFloat
  , showFloat, showGFloat, showHex, showInt, showIntAtBase, showOct
  ) where

import Prelude
import Satsy.Char (digitToInt, intToDigit, isDigit, isHexDigit, isOctDigit)
import Satsy.Digits
import Satsy.Float (Floating (expm1, log1p))
import Satsy.Prim (refuse)

showIntAtBase :: (Integral a, Show a) => a -> (Int -> Char) -> a -> ShowS
showIntAtBase base digit number
  | base <= 1 = error ("Numeric.showIntAtBase: applied to unsupported base " ++ show base)
  | number < 0 = error ("Numeric.showIntAtBase: applied to negative number " ++ show number)
  | otherwise = onto number
  where
    onto n rest
      | n < base = written
      | otherwise = written `seq` onto (quot n base) written
      where
        written = (: rest) $! digit (fromIntegral (rem n base))

showHex, showOct :: (Integral a, Show a) => a -> ShowS
showHex = showIntAtBase 16 intToDigit
showOct = showIntAtBase 8 intToDigit

showInt :: Integral a => a -> ShowS
showInt = showIntAtBase 10 intToDigit . toInteger

readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base isValid value text = case span isValid text of
  ([], _) -> []
  (digits, rest) -> [(foldl (\total c -> total * base + fromIntegral (value c)) 0 digits, rest)]

readDec, readHex, readOct :: (Eq a, Num a) => ReadS a
readDec = readInt 10 isDigit digitToInt
readHex = readInt 16 isHexDigit digitToInt
readOct = readInt 8 isOctDigit digitToInt

showFloat :: RealFloat a => a -> ShowS
showFloat = showString . floatText

showEFloat, showFFloat, showGFloat :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat places = showString . inNotation (scientific places)
showFFloat places = showString . inNotation (fixed places)
showGFloat places = showString . inNotation (general places)

floatToDigits :: RealFloat a => Integer -> a -> ([Int], Int)
floatToDigits 10 x | x >= 0 = digitsOf x
floatToDigits _ _ = refuse "floatToDigits of a negative number or in another base than ten"
