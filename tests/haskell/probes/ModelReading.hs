-- | Read, and the tokens that it sees.
module ModelReading where

import Dice
import Text.Read (readEither, readMaybe)

soup :: [String] -> Seed -> String
soup parts seed = concat [pick parts (seed * 9 + place) | place <- [0 .. between 0 4 seed]]

numerals :: Seed -> [String]
numerals seed = map (soup (words "1 2 0 70 - . e E x o ( ) + NaN Infinity _ a" ++ [" "])) [seed * 8 .. seed * 8 + 7]

ints :: Int -> String
ints seed = show [(text, reads text :: [(Int, String)], readMaybe text :: Maybe Integer) | text <- numerals seed]

doubles :: Int -> String
doubles seed = show [(text, reads text :: [(Double, String)]) | text <- numerals seed, length text < 6]

edges :: Int -> String
edges _ = show
  [ (readMaybe text :: Maybe Int, readMaybe text :: Maybe Double, readMaybe text :: Maybe Float)
  | text <- ["", " 1 ", "- 1", "(-1)", "-(1)", "+1", "1.", ".5", "1e2", "1.0", "0x1F", "0b1", "0o17", "-Infinity", "-NaN", "1e400", "1e-400", "-0", "99999999999999999999"] ]

roundTrips :: Int -> String
roundTrips = check (\x -> read (show x) `asTypeOf` (x :: [(Maybe Int, Either Char Bool, (Double, String))]))

others :: Int -> String
others _ = show (read "( )" :: (), read " [LT , (GT)]" :: [Ordering], read "['a']" :: String, readMaybe "Just -1" :: Maybe (Maybe Int))

escapes :: Int -> String
escapes _ = show (read "\"\\SOH\\SO\\&H\\x41\\o101\\65\\^A\\DEL\\n\\  \\z\\\"\"" :: String, read "'\\''" :: Char)

failures :: Int -> String
failures seed = show (readEither (show seed ++ "x") :: Either String Int) ++ show (read (pick ["1", "a", ""] seed) :: Int)

precedences :: Int -> String
precedences = check (\p -> (readsPrec p "-1 x" :: [(Int, String)], readParen (p > 3) reads "(1)2" :: [(Int, String)], readList "[1]," :: [([Int], String)]))

tokens :: Int -> String
tokens seed = show [lex (soup (words "ab _ X 1 .5 <= - , ( ' 'a' \"s\" ` ; !" ++ [" "]) one) | one <- [seed * 6 .. seed * 6 + 5]]
