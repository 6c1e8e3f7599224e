{-# LANGUAGE NoImplicitPrelude #-}

-- The classes and cases of characters. ASCII is decided here, so that it works on unknowns too.
module Satsy.Char where

import Satsy.Base
import Satsy.Classes
import Satsy.Enum
import Satsy.List
import Satsy.Num
import Satsy.Prim

-- | Gives the code point of a character.
ord :: Char -> Int
ord = fromEnum

-- | Gives the character that has a code point.
chr :: Int -> Char
chr = toEnum

-- The position of a character's general category in Data.Char's list of them.
categoryNumber :: Char -> Int
categoryNumber = native "category"

inCategories :: Int -> Int -> Char -> Bool
inCategories first final c = within first final (categoryNumber c)

-- | Tells whether a character is in ASCII.
isAscii :: Char -> Bool
isAscii c = c < '\128'

isLatin1 :: Char -> Bool
isLatin1 c = c < '\256'

-- | Tells whether a character is one of the capital letters A to Z.
isAsciiUpper :: Char -> Bool
isAsciiUpper = within 'A' 'Z'

-- | Tells whether a character is one of the small letters a to z.
isAsciiLower :: Char -> Bool
isAsciiLower = within 'a' 'z'

-- | Tells whether a character is a decimal digit.
isDigit :: Char -> Bool
isDigit = within '0' '9'

-- | Tells whether a character is an octal digit.
isOctDigit :: Char -> Bool
isOctDigit = within '0' '7'

-- | Tells whether a character is a hexadecimal digit.
isHexDigit :: Char -> Bool
isHexDigit c = primEither (isDigit c) (primEither (within 'a' 'f' c) (within 'A' 'F' c))

-- | Tells whether a character is an upper-case letter.
isUpper :: Char -> Bool
isUpper c
  | isAscii c = isAsciiUpper c
  | otherwise = inCategories 0 0 c || inCategories 2 2 c

-- | Tells whether a character is a lower-case letter.
isLower :: Char -> Bool
isLower c
  | isAscii c = isAsciiLower c
  | otherwise = inCategories 1 1 c

-- | Tells whether a character is a letter.
isAlpha :: Char -> Bool
isAlpha c
  | isAscii c = primEither (isAsciiUpper c) (isAsciiLower c)
  | otherwise = inCategories 0 4 c

-- | Tells whether a character is a letter or a number.
isAlphaNum :: Char -> Bool
isAlphaNum c
  | isAscii c = primEither (isDigit c) (primEither (isAsciiUpper c) (isAsciiLower c))
  | otherwise = inCategories 0 4 c || inCategories 8 10 c

-- | Tells whether a character is white space.
isSpace :: Char -> Bool
isSpace c
  | isAscii c = primEither (c == ' ') (within '\t' '\r' c)
  | otherwise = inCategories 22 22 c

-- | Tells whether a character is a control character.
isControl :: Char -> Bool
isControl c = primEither (c < ' ') (within '\DEL' '\159' c)

-- | Tells whether a character is printable.
isPrint :: Char -> Bool
isPrint c
  | isAscii c = within ' ' '~' c
  | otherwise = inCategories 0 22 c

-- | Tells whether a character is a punctuation mark.
isPunctuation :: Char -> Bool
isPunctuation = inCategories 11 17

-- | Tells whether a character is a mathematical, currency or other symbol.
isSymbol :: Char -> Bool
isSymbol = inCategories 18 21

-- | Converts a letter to upper case.
toUpper :: Char -> Char
toUpper c
  | isAscii c = primConvert (ord c - primSelect (isAsciiLower c) 32 0)
  | otherwise = upperCase c

-- | Converts a letter to lower case.
toLower :: Char -> Char
toLower c
  | isAscii c = primConvert (ord c + primSelect (isAsciiUpper c) 32 0)
  | otherwise = lowerCase c

toTitle :: Char -> Char
toTitle c
  | isAscii c = toUpper c
  | otherwise = titleCase c

upperCase, lowerCase, titleCase :: Char -> Char
upperCase = native "upperCase"
lowerCase = native "lowerCase"
titleCase = native "titleCase"

-- | Gives the value of a decimal or hexadecimal digit.
digitToInt :: Char -> Int
digitToInt c
  | isDigit c = ord c - 48
  | isHexDigit c = ord (toLower c) - 87
  | otherwise = unworded

-- | Gives the decimal or hexadecimal digit for a number from 0 to 15.
intToDigit :: Int -> Char
intToDigit n
  | within 0 15 n = primConvert (n + primSelect (n < 10) 48 87)
  | otherwise = unworded

-- | Splits a string into its words, at white space.
words :: String -> [String]
words text = case dropWhile isSpace text of
  [] -> []
  start -> let (word, rest) = break isSpace start in word : words rest

-- | Joins words with spaces.
unwords :: [String] -> String
unwords [] = ""
unwords (first : others) = first ++ (others >>= (' ' :))

-- | Splits a string into its lines.
lines :: String -> [String]
lines [] = []
lines text = let (line, rest) = break (== '\n') text in line : lines (drop 1 rest)

-- | Joins lines, with a line break after each.
unlines :: [String] -> String
unlines = foldrList (\line rest -> line ++ '\n' : rest) ""
