{-# LANGUAGE NoImplicitPrelude #-}

-- Values from the text of Haskell expressions.
module Satsy.Read where

import Data.Either
import Data.Function
import Satsy.Base
import Satsy.Char
import Satsy.Classes
import Satsy.Lex
import Satsy.List
import Satsy.Num
import Satsy.Prim
import Satsy.Real

class Read a where
  readsPrec :: Int -> ReadS a
  readsPrec _ _ = refuse "an instance of Read without readsPrec"

  readList :: ReadS [a]
  readList = bracketed

reads :: Read a => ReadS a
reads = readsPrec 0

-- | Parses a number or another value from a string.
read :: Read a => String -> a
read = either error id . readEither

readEither :: Read a => String -> Either String a
readEither text = case [x | (x, rest) <- reads text, [] <- [dropWhile isSpace rest]] of
  [x] -> Right x
  [] -> Left "Prelude.read: no parse"
  _ -> Left "Prelude.read: ambiguous parse"

-- | Parses a number or another value from a string, if it holds one.
readMaybe :: Read a => String -> Maybe a
readMaybe = either (const Nothing) Just . readEither

readParen :: Bool -> ReadS a -> ReadS a
readParen False inner text = inner text ++ readParen True inner text
readParen True inner text =
  [(x, end) | start <- after "(" text, (x, rest) <- readParen False inner start, end <- after ")" rest]

-- What follows a token, if that comes next.
after :: String -> String -> [String]
after name text = [rest | (Name found, rest) <- token text, found == name]

-- Allows parentheses, inside which the precedence starts again.
enclosed :: (Int -> ReadS a) -> Int -> ReadS a
enclosed inner precedence text = inner precedence text ++ readParen True (inner 0) text

single :: (Token -> [a]) -> ReadS a
single convert text = [(x, rest) | (found, rest) <- token text, x <- convert found]

oneOf :: [(String, a)] -> Int -> ReadS a
oneOf choices = enclosed (\_ text -> [(x, rest) | (name, x) <- choices, rest <- after name text])

applied :: Read a => String -> (a -> b) -> Int -> ReadS b
applied name build = enclosed $ \precedence text ->
  [found | precedence <= 10, rest <- after name text, found <- giving build (readsPrec 11 rest)]

-- GHC takes a minus sign at any precedence.
signed :: Num a => (Token -> [a]) -> Int -> ReadS a
signed convert _ = readParen False $ \text -> case token text of
  [(Name "-", rest)] -> giving negate (single numeral rest)
  found -> [(x, rest) | (one, rest) <- found, x <- convert one]
  where
    numeral (Name name) | name /= "NaN" && name /= "Infinity" = []
    numeral other = convert other

integral :: Num a => Token -> [a]
integral (Whole n) = [fromInteger n]
integral _ = []

fractional :: Fractional a => Token -> [a]
fractional (Name "NaN") = [0 / 0]
fractional (Name "Infinity") = [1 / 0]
fractional (Whole n) = [fromRational (n :% 1)]
fractional (Decimal digits power)
  | abs power > 5000 = refuse "a number with a huge exponent"
  | otherwise = [fromRational (fromInteger digits * 10 ^^ power)]
fractional _ = []

bracketed :: Read a => ReadS [a]
bracketed = readParen False (after "[" >=> \text -> closed text ++ items text)
  where
    closed text = [([], rest) | rest <- after "]" text]
    items text = [(x : xs, end) | (x, rest) <- reads text, (xs, end) <- more rest]
    more text = closed text ++ (after "," text >>= items)
    (f >=> g) x = f x >>= g

-- Reads a further part of a tuple.
andThen :: Read a => ReadS (a -> b) -> ReadS b
andThen earlier text =
  [(f x, end) | (f, rest) <- earlier text, next <- after "," rest, (x, end) <- reads next]

instance Read Int where
  readsPrec = signed integral

instance Read Integer where
  readsPrec = signed integral

instance Read Double where
  readsPrec = signed fractional

instance Read Float where
  readsPrec = signed fractional

instance Read Char where
  readsPrec _ = readParen False (single (\found -> [c | Character c <- [found]]))
  readList text = readParen False (single (\found -> [s | Quoted s <- [found]])) text ++ bracketed text

instance Read Bool where
  readsPrec = oneOf [("False", False), ("True", True)]

instance Read Ordering where
  readsPrec = oneOf [("LT", LT), ("EQ", EQ), ("GT", GT)]

instance Read a => Read [a] where
  readsPrec _ = readList

instance Read a => Read (Maybe a) where
  readsPrec = oneOf [("Nothing", Nothing)] <> applied "Just" Just

instance (Read a, Read b) => Read (Either a b) where
  readsPrec = applied "Left" Left <> applied "Right" Right

instance Read () where
  readsPrec _ = readParen True (\text -> [((), text)])

instance (Read a, Read b) => Read (a, b) where
  readsPrec _ = readParen True (andThen (giving (,) . reads))

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readsPrec _ = readParen True (andThen (andThen (giving (,,) . reads)))
