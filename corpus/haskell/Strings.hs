-- | Words, cases and simple codes.
module Strings
  ( trim, squeezeSpaces, capitalise, titleCase, swapCase, initials, slug, camelToSnake, snakeToCamel
  , reverseWords, wordCount, longestWord, wordFrequencies, vowelCount, digitsOnly, splitAtEach
  , commonPrefix, ellipsise, padLeft, rot13, runLengthEncode, editDistance
  ) where

import Data.Char (chr, isAlphaNum, isAsciiLower, isAsciiUpper, isDigit, isSpace, isUpper, ord, toLower, toUpper)
import Data.List (dropWhileEnd, foldl', group, intercalate, sortOn)
import qualified Data.Map as Map
import Data.Maybe (listToMaybe)
import Data.Ord (Down (Down))

-- | Removes white space from both ends of a string.
trim :: String -> String
trim = dropWhileEnd isSpace . dropWhile isSpace

-- | Trims a string and replaces each run of white space by one space.
squeezeSpaces :: String -> String
squeezeSpaces = unwords . words

-- | Puts the first letter in upper case.
capitalise :: String -> String
capitalise "" = ""
capitalise (first : rest) = toUpper first : rest

-- | Starts each word with a capital, and puts the rest in lower case.
titleCase :: String -> String
titleCase = unwords . map capitalise . words . map toLower

-- | Exchanges upper and lower case.
swapCase :: String -> String
swapCase = map (\c -> if isUpper c then toLower c else toUpper c)

-- | Gives the first letter of each word in upper case, as an acronym.
initials :: String -> String
initials text = [toUpper first | first : _ <- plainWords text]

-- | Makes a title fit for a web address: lower-case words joined by hyphens.
slug :: String -> String
slug = intercalate "-" . plainWords . map toLower

-- | Converts a name from camelCase to snake_case.
camelToSnake :: String -> String
camelToSnake name = map toLower (take 1 name ++ concatMap parted (drop 1 name))
  where
    parted c = ['_' | isUpper c] ++ [c]

-- | Converts a name from snake_case to camelCase.
snakeToCamel :: String -> String
snakeToCamel = concat . zipWith id (id : repeat capitalise) . splitAtEach '_'

-- | Reverses the order of the words.
reverseWords :: String -> String
reverseWords = unwords . reverse . words

-- | Counts the words of a string.
wordCount :: String -> Int
wordCount = length . words

-- | Gives the first of the longest words, if there is a word.
longestWord :: String -> Maybe String
longestWord = listToMaybe . sortOn (Down . length) . words

-- | Counts how often each word occurs, ignoring case and punctuation.
wordFrequencies :: String -> Map.Map String Int
wordFrequencies text = Map.fromListWith (+) [(word, 1) | word <- plainWords (map toLower text)]

-- | Counts the vowels of a string.
vowelCount :: String -> Int
vowelCount = length . filter (`elem` "aeiouAEIOU")

-- | Keeps only the digits, as of a telephone number.
digitsOnly :: String -> String
digitsOnly = filter isDigit

-- | Splits a string at every occurrence of a separator.
splitAtEach :: Char -> String -> [String]
splitAtEach separator text = case break (== separator) text of
  (piece, []) -> [piece]
  (piece, _ : rest) -> piece : splitAtEach separator rest

-- | Gives the longest prefix that two strings share.
commonPrefix :: String -> String -> String
commonPrefix (x : xs) (y : ys) | x == y = x : commonPrefix xs ys
commonPrefix _ _ = ""

-- | Shortens a string to a width, ending it with three dots if anything is cut.
ellipsise :: Int -> String -> String
ellipsise width text
  | length text <= width = text
  | otherwise = take (width - 3) text ++ "..."

-- | Pads a string on the left with a character, up to a width.
padLeft :: Int -> Char -> String -> String
padLeft width filler text = replicate (width - length text) filler ++ text

-- | Moves each letter thirteen places along the alphabet.
rot13 :: String -> String
rot13 = map rotate
  where
    rotate c
      | isAsciiLower c = from 'a' c
      | isAsciiUpper c = from 'A' c
      | otherwise = c
    from first c = chr (ord first + (ord c - ord first + 13) `mod` 26)

-- | Writes each run of a character as its length and the character.
runLengthEncode :: String -> String
runLengthEncode = concatMap (\run -> show (length run) ++ take 1 run) . group

-- | Counts the insertions, deletions and replacements between two strings: the Levenshtein distance.
editDistance :: String -> String -> Int
editDistance source = last . foldl' nextRow [0 .. length source]
  where
    nextRow row c = scanl (cheapest c) (head row + 1) (zip3 source row (tail row))
    cheapest c left (s, diagonal, above) = minimum [left + 1, above + 1, diagonal + fromEnum (s /= c)]

plainWords :: String -> [String]
plainWords = words . map (\c -> if isAlphaNum c then c else ' ') . filter (/= '\'')
